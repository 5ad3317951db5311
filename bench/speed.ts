import { benchCachedPages } from "./cached-pages";
import { benchDashboard } from "./dashboard";
import { benchIntake } from "./intake";
import { benchPaint } from "./paint";
import { benchQuiz } from "./quiz";
import { benchSearchEngines } from "./search-engines";
import { runSuites } from "./support/report";

await runSuites({
  pages: benchCachedPages,
  intake: benchIntake,
  dashboard: benchDashboard,
  quiz: benchQuiz,
  seo: benchSearchEngines,
  paint: benchPaint,
});
