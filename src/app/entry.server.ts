export { renderErrorPage, renderPage } from "./render-page";
