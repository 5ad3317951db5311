export { renderErrorPage, renderPage } from "./render-page";
export { renderScreen } from "./render-screen";
