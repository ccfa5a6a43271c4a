/** In place of the engine's English messages, which name a fault: these also say how to put it right. */
export const formWording = {
  requiredChoice: "Choose an answer to “{label}”",
  requiredByTick: "{Name} is required if you tick “{box}”. Enter it, or untick the box.",
  accepted: "Tick the box to accept the {name}.",
  email: "Please enter a valid email address, like name@example.com.",
  emailSlip: "Please enter a valid email address. Did you mean {suggestion}?",
  url: "Enter a web address, like www.example.com.",
  number: "{Name} must be a number, in digits, like 1,200.",
  integer: "{Name} must be a whole number with no period, like 12,500.",
  date: "{Name} must be a real date. Check the month, the day and the four-digit year, like 3/15/1950.",
  after: "{Name} must be after {day:date}. Check the year.",
  before: "{Name} must be before {day:date}. Check the year.",
  afterToday: "{Name} must be in the future. Check the year.",
  beforeToday: "{Name} cannot be today or in the future. Check the year.",
};
