import { defineSlice, required } from "hearing-site";
import { z } from "zod";

export default defineSlice("cards", {
  rules: z.object({ heading: required(), cards: z.array(z.object({ title: required() })) }),
  Component: ({ slice: { primary } }) => (
    <section className="cards container">
      <h2>{primary.heading}</h2>
      <ul>
        {primary.cards.map(({ title, text }, index) => (
          <li key={index}>
            <h3>{title}</h3>
            <p>{text}</p>
          </li>
        ))}
      </ul>
    </section>
  ),
});
