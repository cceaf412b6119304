// Stars that fly at a clap. The page's stylesheet says which way.

export function sparks(from, count) {
  const { left, top, width } = from.getBoundingClientRect();
  for (let nth = 0; nth < count; nth++) {
    const spark = Object.assign(document.createElement("span"), { className: "spark", textContent: "★" });
    spark.setAttribute("aria-hidden", "true");
    Object.assign(spark.style, { left: `${left + width * (1.6 * Math.random() - 0.3)}px`, top: `${top}px`, animationDelay: `${nth * 90}ms` });
    document.body.append(spark);
    setTimeout(() => spark.remove(), 3000);
  }
}
