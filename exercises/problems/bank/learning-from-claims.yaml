title: Learning about a customer from claims
skills: [1.3-two-stage, 1.3-bayes]
difficulty: 3
parameters: |
  who = choice(["drivers", "cyclists", "boat owners", "pet owners"])
  w = choice([(5, 3, 2), (6, 3, 1), (5, 4, 1), (4, 4, 2), (3, 5, 2), (7, 2, 1), (2, 6, 2), (3, 6, 1)])
  shares = [v/10 for v in w]
  rates = [v/10 for v in choice([(1, 2, 4), (1, 2, 5), (1, 3, 5), (1, 3, 6), (2, 4, 6), (1, 4, 5)])]
  again = choice([true, false])
  like = rates if again else [1 - r for r in rates]
  classes = ["low", "medium", "high"]
  dot(xs, ys) = sum([x*y for x, y in zip(xs, ys)])
  scaled(xs, ys) = [x*y/dot(xs, ys) for x, y in zip(xs, ys)]
  paths(k, record) = w[k]*prod([rates[k] if x == 1 else 1 - rates[k] for x in record])
  weight(record) = sum([paths(k, record) for k in range(3)])
  record = [1, 1*again]
model: |
  K ~ Discrete(range(3), w)
  xs ~ iid(Bernoulli(rates[K]), 3)
statement: |
  The {@ who @} covered by an insurer fall into three classes of risk. The table gives each class's share of
  the customers, and the probability that a customer in that class claims in any one year.

  {@ table([shares, rates], columns=classes, rows=["share", "claims"], corner="risk") @}

  A customer stays in one class, and given the class, different years are independent. One customer,
  whose class is unknown, is picked at random and followed for three years.
parts:
  - name: p_claim
    type: probability
    skills: [1.3-bayes]
    prompt: Find the probability that the customer claims in year 1.
    answer: dot(shares, rates)
    check: P(xs[0] == 1)
    hint: The three classes form a partition.
    mistakes:
      - answer: mean(rates)
        feedback: The classes are not equally common. Weight each rate by its share.
  - name: once
    type: table
    skills: [1.3-bayes]
    cells: probability
    prompt: The customer claims in year 1. Find the probability of each class, given this.
    columns: classes
    answer: >
      [s*r/p_claim for s, r in zip(shares, rates)]
    check: >
      [P(K == k, given=xs[0] == 1) for k in range(3)]
    follow_if: min(once) > 0
    hint: Each posterior probability is that class's term in (a), divided by the whole sum.
    mistakes:
      - answer: >
          [s*r for s, r in zip(shares, rates)]
        feedback: These are joint probabilities. Rescale them so that they add up to 1.
      - answer: >
          [r/sum(rates) for r in rates]
        feedback: This ignores the shares, which are the prior probabilities.
  - name: twice
    type: table
    skills: [1.3-two-stage]
    cells: probability
    prompt: >
      Having claimed in year 1, the customer {@ "claims again" if again else "makes no claim" @} in year
      2. Find the probability of each class, given both years.
    columns: classes
    answer: scaled(once, like)
    check:
      - >
        [P(K == k, given=xs[0] == 1 and xs[1] == record[1]) for k in range(3)]
      - >
        [paths(k, record)/weight(record) for k in range(3)]
    follow_if: min(twice) > 0
    hint: >
      Use your answer to (b) as the prior, and multiply by each class's probability of the result in
      year 2.
    mistakes:
      - answer: scaled(shares, like)
        feedback: You have gone back to the original shares, which throws away what year 1 showed.
  - name: p_next
    type: probability
    skills: [1.3-two-stage]
    prompt: Given that record for years 1 and 2, find the probability of a claim in year 3.
    answer: dot(twice, rates)
    check:
      - P(xs[2] == 1, given=xs[0] == 1 and xs[1] == record[1])
      - weight(record + [1])/weight(record)
    hint: Use total probability, with your latest probabilities for the classes.
    mistakes:
      - answer: dot(shares, rates)
        feedback: That is the figure for a new customer. This customer's record has changed the weights.
      - answer: dot(once, rates)
        feedback: Those weights take account of year 1 only.
solution: |
  **(a)** Multiply each share by its claim rate, and add:

  $${@ join([tex(s*r) for s, r in zip(shares, rates)], " + ") @} = {@ p_claim @}.$$

  **(b)** By Bayes' theorem, divide each of these terms by their sum. This gives {@ frac(once) @} for low,
  medium and high risk.

  **(c)** The posterior from year 1 is the prior for year 2. Multiply it by the probability of
  {@ "a claim" if again else "no claim" @} in each class, then divide by the total, ${@ frac(dot(once, like)) @}$.

  {@ table([frac(once), like, frac([x*y for x, y in zip(once, like)]), frac(twice)], columns=classes, rows=["prior", "year 2", "product", "posterior"]) @}

  **(d)** Given the class, year 3 is independent of the record. So weight the claim rates by the latest posterior:

  $$\begin{aligned} &{@ join([tex(frac(x)) + " \cdot " + tex(r) for x, r in zip(twice, rates)], " + ") @} \\ &= {@ frac(p_next) @} \approx {@ fixed(p_next, 3) @}. \end{aligned}$$
