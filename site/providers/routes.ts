import { directoryIndex } from "./directory/index-page.tsx";
import { listingPages } from "./directory/listing-pages.tsx";
import { coverage, listings } from "./directory/listings.ts";
import { locationPage } from "./directory/location-page.tsx";
import { requestPages } from "./directory/request-pages.tsx";
import { finderFiles, finderRoutes } from "./finder/files.ts";
import { choices, locations } from "./network.ts";

export const providerRoutes = [directoryIndex, ...listingPages, locationPage, ...requestPages, ...finderRoutes];
export const providerValues = [locations, choices, listings, coverage, finderFiles];
