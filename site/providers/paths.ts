/** The directory's routes. Give `path` to `addressOf` for the address in a page's language. */
const directory = (rest: string) => ({
  path: `/provider-directory${rest}`,
  paths: { es: `/directorio-de-proveedores${rest}` },
});

export const DIRECTORY = directory("");
export const WHOLE_LIST = directory("/:page");
export const STATE = directory("/:state");
export const CITY = directory("/:state/:city");
export const CITY_CONTINUED = directory("/:state/:city/:page");
export const LOCATION = { path: "/locations/:uid", paths: { es: "/centros/:uid" } };
export const APPOINTMENT = { path: "/request-an-appointment", paths: { es: "/pedir-una-cita" } };
export const MISTAKE = { path: "/report-a-mistake", paths: { es: "/informar-de-un-error" } };
