import type { ReactNode } from "react";
import { Canvas } from "./canvas/canvas";
import { ConflictDialog } from "./conflict-dialog";
import { useEditor } from "./context";
import { Sidebar } from "./panels/sidebar";
import { FailureBar } from "./save-status";
import { TestBar } from "./test-bar";
import { Toolbar } from "./toolbar";
import { usePuckInStep } from "./use-sections";
import { useShortcuts } from "./use-shortcuts";

export function Workspace(): ReactNode {
  const { state } = useEditor();
  usePuckInStep();
  useShortcuts(window);
  return (
    <div className="flex h-dvh flex-col overflow-hidden font-sans">
      <Toolbar />
      <TestBar />
      <FailureBar />
      <main className="flex min-h-0 grow flex-col-reverse md:flex-row">
        <Sidebar />
        <Canvas />
      </main>
      {state.conflicts.length > 0 && <ConflictDialog />}
    </div>
  );
}
