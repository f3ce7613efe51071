title: Tracing the source
skills: [1.3-bayes, 1.3-total]
difficulty: 2
parameters: |
  story, source, item, bad = choice([
    ("A grocer buys crates of peaches from several farms", "farm", "crate", "bruised"),
    ("A shop sends its orders by several couriers", "courier", "order", "late"),
    ("A builder buys tiles from several suppliers", "supplier", "tile", "chipped"),
    ("A publisher has its books made by several printers", "printer", "book", "badly bound")])
  n = randint(3, 4)
  names = ["A", "B", "C", "D"][:n]
  shares = [v/10 for v in split(10, n)]
  rates = [v/100 for v in sample([2, 4, 5, 6, 8, 10, 12, 15], n)]
  joint = [s*r for s, r in zip(shares, rates)]
  require(len(set(joint)) == n)
  i = randint(0, n - 1)
  best = [k for k in range(n) if joint[k] == max(joint)][0]
  leads(k) = all([shares[k]/shares[m] >= rates[m]/rates[k] for m in range(n)])
model: |
  S ~ Discrete(range(n), shares)
  X ~ Bernoulli(rates[S])
statement: |
  {@ story @}. The table gives each {@ source @}'s share of the {@ item @}s, and the percentage of its own
  {@ item @}s that are {@ bad @}.

  {@ table([[tex(100*s) + "%", tex(100*r) + "%"] for s, r in zip(shares, rates)], columns=["share", bad], rows=names, corner=source) @}

  One {@ item @} is picked at random.
parts:
  - name: p_bad
    type: probability
    skills: [1.3-total]
    prompt: Find the probability that it is {@ bad @}.
    answer: sum(joint)
    check: P(X == 1)
    follow_if: p_bad > joint[i]
    hint: Split according to the {@ source @}.
    mistakes:
      - answer: mean(rates)
        feedback: The shares are not equal, so a plain average will not do. Weight each rate by its share.
  - name: posterior
    type: probability
    skills: [1.3-bayes]
    prompt: It is {@ bad @}. Find the probability that {@ source @} {@ names[i] @} was responsible for it.
    answer: joint[i]/p_bad
    check:
      - P(S == i, given=X == 1)
      - 1/sum([shares[k]/shares[i]*rates[k]/rates[i] for k in range(n)])
    hint: Compare this {@ source @}'s term in (a) with the whole sum.
    mistakes:
      - answer: rates[i]
        feedback: That is the probability of being {@ bad @} given the {@ source @}. Reverse the condition.
      - answer: rates[i]/sum(rates)
        feedback: This ignores the shares, which are the prior probabilities.
      - answer: joint[i]
        feedback: That is the joint probability. Divide by the probability of what was observed.
  - name: likeliest
    type: choice
    skills: [1.3-bayes]
    prompt: Given that it is {@ bad @}, which {@ source @} is the most likely to have been responsible?
    shuffle: false
    options:
      - text: A
        correct: best == 0
        check: leads(0)
        feedback: Neither the share nor the rate decides this alone. Compare their products.
      - text: B
        correct: best == 1
        check: leads(1)
        feedback: Neither the share nor the rate decides this alone. Compare their products.
      - text: C
        correct: best == 2
        check: leads(2)
        feedback: Neither the share nor the rate decides this alone. Compare their products.
      - text: D
        when: n == 4
        correct: best == 3
        check: leads(3)
        feedback: Neither the share nor the rate decides this alone. Compare their products.
    hint: The posterior probabilities all have the same denominator.
solution: |
  Multiply each share by its rate, then divide each product by the total of the products.

  {@ table([[v, frac(v/p_bad)] for v in joint], columns=["share × rate", "posterior"], rows=names, corner=source) @}

  **(a)** By total probability, the answer is the sum of the products, ${@ p_bad @}$.

  **(b)** By Bayes' theorem,

  $$P(\text{{@ names[i] @}} \mid \text{{@ bad @}}) = \frac{{@ shares[i] @} \times {@ rates[i] @}}{{@ p_bad @}} = {@ frac(posterior) @}.$$

  **(c)** The largest product, and so the largest posterior probability, belongs to {@ source @} {@ names[best] @}.
