import { hydrate } from "~/app/hydrate";
import { VideoSalesPage } from "~/pages/video-sales/video-sales-page";

hydrate(VideoSalesPage);
