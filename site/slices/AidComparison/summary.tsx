import { useMessages } from "hearing-site/messages";
import type { ReactNode } from "react";
import { BigNumber } from "../../components/big-number.tsx";
import { costOf, type Purchase } from "./estimate.ts";
import messages from "./estimator.messages.ts";

/** The cost, and the sum that leads to it. */
export function Summary(purchase: Purchase): ReactNode {
  const t = useMessages(messages);
  const money = (cents: number): string => t("money", { dollars: cents / 100 });
  const { price, ears, benefit, amount } = purchase;
  const cost = costOf(purchase);
  const saving = benefit === "discount" ? t("yourDiscount", { percent: amount }) : t("yourAllowance");
  const lines = [
    [t("price", { count: ears }), money(price * ears)],
    benefit === "copay" ? [t("yourCopay"), `${ears} × ${money(amount)}`] : [saving, money(price * ears - cost)],
  ];
  return (
    <>
      <p className="estimator__total">{t.rich("youPay", { total: <BigNumber value={money(cost)} /> })}</p>
      <dl>
        {lines.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {benefit === "copay" && amount > price && <p>{t("copayAbovePrice")}</p>}
    </>
  );
}
