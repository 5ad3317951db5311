# The full image has the compilers that the SQLite driver needs when no prebuilt one can be fetched.
FROM node:22-bookworm AS dependencies
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts \
  && npm rebuild better-sqlite3 \
  && node --eval "new (require('better-sqlite3'))(':memory:')"

FROM node:22-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN NODE_ENV=production npm run build

FROM node:22-bookworm-slim
COPY --from=dependencies /app/node_modules /app/node_modules
COPY --from=build /app/build /app/build
COPY package.json LICENSE /app/
COPY bin /app/bin
RUN ln -s /app/bin/wolf-funnel.js /usr/local/bin/wolf-funnel \
  && install -d -o node -g node /funnel \
  && install -d -o node -g node -m 700 /data

ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
# The user "node", by number so that Kubernetes can tell it is not root.
USER 1000:1000
WORKDIR /funnel
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=10s --start-period=30s \
  CMD ["node", "--eval", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
# No shell and no npm in between: Node is process 1, and SIGTERM reaches it.
ENTRYPOINT ["node", "/app/bin/wolf-funnel.js"]
CMD ["start"]
