import { afterAll, vi } from "vitest";

// Test files share a process, so a clock that one of them faked would hold for the next.
afterAll(() => void vi.useRealTimers());
