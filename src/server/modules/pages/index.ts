export { chooseVariant, uncountedControl, type VariantDependencies } from "./choose-variant";
export { contentSecurityPolicy, exportedPolicy } from "./content-security-policy";
export { notFound, type PageDependencies, pageRoutes, tidyPath, unmatched } from "./page-routes";
export { createPages, type Pages } from "./pages";
export { pageRenderer } from "./render-page";
