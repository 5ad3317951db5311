# See docs/reference/hosting.md. Secrets go in .env, and funnel.yaml with its images in ./funnel.
services:
  funnel:
    build: .
    init: true
    restart: unless-stopped
    # Requests get 8 seconds to finish, and deliveries 3 more.
    stop_grace_period: 20s
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      DATABASE_URL: postgres://funnel:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres:5432/funnel
    ports:
      # For a TLS proxy on this machine.
      - 127.0.0.1:3000:3000
    volumes:
      # A folder, because a mounted file would not follow an editor that replaces it.
      - ./funnel:/funnel:ro
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: funnel
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which stays closed while the first start still sets up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=funnel]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:
