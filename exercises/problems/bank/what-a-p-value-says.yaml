title: What a p-value says
skills: [3.3-p-value]
difficulty: 1
parameters: |
  size = randint(110, 285)/100
  side = choice([-1, 1])
  seen = side*size
  alpha = choice([0.1, 0.05, 0.01])
  require(abs(size - quantile(Normal(0, 1), 1 - alpha/2)) > 0.05)
  more = ">" if side == 1 else "<"
model: |
  Z ~ Normal(0, 1)
statement: |
  In a test of $H_0\colon \mu = \mu_0$, the statistic $Z = \sqrt{n}(\bar{X} - \mu_0)/\sigma$ is $N(0, 1)$ when $H_0$
  is true. Its observed value is ${@ fixed(seen, 2) @}$. Use tables, or answer in terms of $\Phi$.
parts:
  - name: one
    type: probability
    prompt: Find the $p$-value if the alternative is $\mu {@ more @} \mu_0$.
    answer: 1 - Phi(size)
    check:
      - P(side*Z >= side*seen)
      - quad(exp(-u^2/2), u, size, inf)/sqrt(2*pi)
    follow_if: one < 1/2
    hint: Which values of $Z$ would favour this alternative at least as much as the one seen?
    mistakes:
      - answer: 2*(1 - Phi(size))
        feedback: This alternative is one-sided, so only one tail is extreme.
  - name: two
    type: probability
    prompt: Find the $p$-value if the alternative is $\mu \ne \mu_0$.
    answer: 2*one
    check:
      - P(abs(Z) >= abs(seen))
      - 1 - quad(exp(-u^2/2), u, -size, size)/sqrt(2*pi)
    hint: Now a value far from zero on either side is extreme.
    mistakes:
      - answer: one
        feedback: That is one tail only. Count the equally extreme values of the other sign.
  - name: meaning
    type: select
    prompt: Select every true statement about the two-sided test and its $p$-value.
    options:
      - text: $H_0$ is rejected at the {@ 100*alpha @}% level.
        correct: two < alpha
        check: size > quantile(Normal(0, 1), 1 - alpha/2)
        feedback: A test rejects exactly when the $p$-value is at most its level.
      - text: If $H_0$ is true, $p$ is the chance of a statistic at least as extreme as this one.
        correct: true
      - text: $p$ is the probability that $H_0$ is true.
        feedback: |
          The $p$-value is worked out by assuming $H_0$, so it cannot be the probability of $H_0$.
      - text: $1 - p$ is the probability that $H_1$ is true.
        feedback: A $p$-value is a probability about data, not about a hypothesis.
      - text: A statistic further from zero would have given a smaller $p$.
        correct: true
    hint: A $p$-value is a probability about the data, worked out on the assumption that $H_0$ holds.
solution: |
  **(a)** The alternative is favoured by {@ "high" if side == 1 else "low" @} values, so

  $$\begin{aligned} p &= P(Z {@ "\ge" if side == 1 else "\le" @} {@ seen @}) \\ &= 1 - \Phi({@ size @}) = {@ fixed(one, 4) @}. \end{aligned}$$

  **(b)** Both tails count, and they are equal: $p = 2(1 - \Phi({@ size @})) \approx {@ fixed(two, 4) @}$.

  {@ plot_density(Normal(0, 1), shade=[(-inf, -size), (size, inf)], xlabel="z") @}

  **(c)** This is {@ "below" if two < alpha else "above" @} ${@ alpha @}$, so $H_0$ is {@ "rejected" if two < alpha else "not rejected" @}
  at that level. The $p$-value is the shaded area: the chance, if $H_0$ is true, of a statistic at least this extreme.
  It shrinks as the statistic moves away from zero. It is not the probability of either hypothesis.
