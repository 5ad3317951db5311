import { hydrate } from "~/app/hydrate";
import { HolidayPage } from "~/pages/offers/holiday-page";

hydrate(HolidayPage);
