title: Which timetable is running?
skills: [3.4-discrete]
difficulty: 2
parameters: |
  thetas = choice([[5, 10, 20], [4, 8, 12], [5, 10, 15], [6, 12, 18], [6, 8, 12], [10, 15, 30]])
  w = split(10, 3)
  require(w[1] != w[2])
  short = randint(1, thetas[0] - 1) + 0.5
  long = randint(thetas[0], thetas[1] - 1) + 0.5
model: |
  T ~ Discrete(thetas, w)
  waits ~ iid(Uniform(0, T), 2)
  first = abs(waits[0] - short) < 0.5
  both = first and abs(waits[1] - long) < 0.5
statement: |
  Trains on a line leave every $\theta$ minutes, and your prior for $\theta$ is

  {@ table([u/10 for u in w], columns=thetas, rows="$\pi(\theta)$", corner="$\theta$") @}

  Given $\theta$, your waits on different days are independent and uniform on $[0, \theta]$.
parts:
  - name: one
    type: table
    cells: probability
    prompt: On the first day you wait {@ short @} minutes. Find the posterior distribution of $\theta$.
    corner: $\theta$
    columns: thetas
    rows: |
      ["posterior"]
    answer: |
      [w[i]/thetas[i]/sum([w[j]/thetas[j] for j in range(3)]) for i in range(3)]
    check: |
      [P(T == u, given=first) for u in thetas]
    hint: For continuous data, the likelihood is the density at the observed value.
    mistakes:
      - answer: |
          [w[i]/10/thetas[i] for i in range(3)]
        feedback: These are prior times likelihood. Rescale them to add up to 1.
      - answer: |
          [1/u/sum([1/t for t in thetas]) for u in thetas]
        feedback: You left out the prior.
      - answer: |
          [u/10 for u in w]
        feedback: The wait is possible under every $\theta$, but its density is not the same under each.
  - name: two
    type: table
    cells: probability
    prompt: On the second day you wait {@ long @} minutes. Find the posterior given both waits.
    corner: $\theta$
    columns: thetas
    rows: |
      ["posterior"]
    answer: |
      [0] + [one[i]/thetas[i]/(one[1]/thetas[1] + one[2]/thetas[2]) for i in [1, 2]]
    check: |
      [P(T == u, given=both) for u in thetas]
    hint: Use (a) as the new prior. Is this wait possible under every $\theta$?
    mistakes:
      - answer: |
          [one[i]/thetas[i]/sum([one[j]/thetas[j] for j in range(3)]) for i in range(3)]
        feedback: The uniform density is 0 beyond $\theta$.
      - answer: |
          [0] + [w[i]/thetas[i]/(w[1]/thetas[1] + w[2]/thetas[2]) for i in [1, 2]]
        feedback: That uses the second wait alone. The first one counts too.
  - name: estimate
    type: number
    unit: minutes
    prompt: Find the posterior mean of $\theta$ given both waits.
    answer: sum([thetas[i]*two[i] for i in range(3)])
    check: E(T, given=both)
    hint: Weight each value of $\theta$ by its probability in (b).
solution: |
  The likelihood of a wait $x$ is $1/\theta$ if $x \le \theta$, and 0 otherwise.

  **(a)** The first wait is possible under all three values. Divide each prior probability by $\theta$, and rescale.

  **(b)** That posterior is the prior for the second day. A wait of {@ long @} rules out $\theta = {@ thetas[0] @}$.
  Divide the other two probabilities by $\theta$ again, and rescale.

  {@ table([frac([w[i]/10/thetas[i] for i in range(3)]), frac(one), frac([0, one[1]/thetas[1], one[2]/thetas[2]]), frac(two)], columns=thetas, rows=["prior × likelihood", "after day 1", "× likelihood", "after day 2"], corner="$\theta$") @}

  **(c)** The posterior mean is

  $${@ thetas[1] @} \times {@ frac(two[1]) @} + {@ thetas[2] @} \times {@ frac(two[2]) @} = {@ frac(estimate) @}.$$
