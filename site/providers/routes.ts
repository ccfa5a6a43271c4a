import { directoryIndex } from "./directory/index-page.tsx";
import { listingPages } from "./directory/listing-pages.tsx";
import { coverage, listings } from "./directory/listings.ts";
import { locationPage } from "./directory/location-page.tsx";
import { requestPages } from "./directory/request-pages.tsx";
import { finderFiles, finderRoutes } from "./finder/files.ts";
import { choices, locations } from "./network.ts";

// Worker threads render from the end of the list. In this order they need only `locations`, which saves memory.
export const providerRoutes = [...finderRoutes, directoryIndex, ...listingPages, ...requestPages, locationPage];
export const providerValues = [locations, choices, listings, coverage, finderFiles];
