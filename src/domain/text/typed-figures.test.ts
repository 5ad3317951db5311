import { expect, it } from "vitest";
import { wordingWarnings } from "./typed-figures";

const read = (text) => wordingWarnings(text).map(({ kind, found }) => `${kind} ${found}`);

it.each([
  ["Nu voor € 49,95 per maand", ["price € 49,95"]],
  ["Slechts 49 euro", ["price 49 euro"]],
  ["Voor 499,- levenslang", ["price 499,-"]],
  ["Seulement 59\u00a0€ par mois", ["price 59\u00a0€"]],
  ["Only $29 a month", ["price $29"]],
  ["20% korting deze week", ["price 20%"]],
  ["Pelosi haalde +84,5%", ["return +84,5%"]],
  ["Gemiddeld 35 procent per jaar", ["return 35 procent"]],
  ["84 % Rendite", ["return 84 %"]],
  ["100% rendement", ["return 100%"]],
  ["Verdien € 5.000 per maand", ["return € 5.000"]],
  ["3x je inleg", ["return 3x"]],
  ["84% rendement. Word lid voor €49.", ["return 84%", "price €49"]],
  ["Voor €49 per maand zie je wie winst maakt", ["price €49"]],
  ["Nu € 19, 80% rendement", ["price € 19", "return 80%"]],
  ["Nu voor € 19 per maand, 80% rendement", ["price € 19", "return 80%"]],
  ["Voor € 19 en 80% rendement", ["price € 19", "return 80%"]],
  ["80% rendement voor maar € 19", ["return 80%", "price € 19"]],
  ["80% rendement – € 19 per maand", ["return 80%", "price € 19"]],
  ["Goed voor € 5.000 winst", ["return € 5.000"]],
  ["Verdien vanaf € 500 per maand", ["return € 500"]],
  ["7 dagen gratis, daarna {trial}", []],
  ["100% gratis en 21% btw", []],
  ["Nodig 2 vrienden uit: 200% meer kans", []],
  ["Een aankoop van $1.001 – $15.000", []],
  ["3 keer per week in 2024", []],
])("%j holds %j", (text, found) => {
  expect(read(text)).toEqual(found);
});
