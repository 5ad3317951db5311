import { benchDashboard } from "./dashboard";
import { runSuites } from "./support/report";

await runSuites({ dashboard: benchDashboard });
