title: The life of a water pump
skills: [2.4-exponential]
difficulty: 1
parameters: |
  m = choice([2, 3, 4, 5, 6, 8])
  a = randint(1, m + 2)
  s, w = sample(range(1, 6), 2)
  require(w != a and w <= 2*m)
  dens(u) = exp(-u/m)/m
model: |
  T ~ Exponential(1/m)
statement: |
  The life $T$ of a water pump is exponentially distributed with mean {@ m @} years. You may leave
  powers of $e$ in your answers.
parts:
  - name: p_fail
    type: probability
    prompt: Find the probability that a new pump fails within {@ plural(a, "year", "years") @}.
    answer: 1 - exp(-a/m)
    check:
      - P(T < a)
      - quad(dens(u), u, 0, a)
    hint: The rate is the reciprocal of the mean.
    mistakes:
      - answer: 1 - exp(-a*m)
        feedback: You used the mean as the rate. The rate is its reciprocal.
  - name: p_more
    type: probability
    prompt: A pump is still working after {@ plural(s, "year", "years") @}. Find the probability that it works for at least {@ plural(w, "more year", "more years") @}.
    answer: exp(-w/m)
    check:
      - P(T > s + w, given=T > s)
      - quad(dens(u), u, s + w, inf) / quad(dens(u), u, s, inf)
    hint: Write the conditional probability as a ratio of two tails.
    mistakes:
      - answer: exp(-(s + w)/m)
        feedback: That is the chance for a new pump to reach age ${@ s + w @}$. Condition on this one having reached age ${@ s @}$.
      - answer: exp(-w*m)
        feedback: You used the mean as the rate. The rate is its reciprocal.
  - name: total
    type: number
    unit: years
    prompt: Find the expected total life of the pump in (b), in years, given that it is still working at age {@ s @}.
    answer: s + m
    does_not_follow: [p_more]
    check:
      - E(T, given=T > s)
      - quad(u*dens(u), u, s, inf) / quad(dens(u), u, s, inf)
    hint: What is the distribution of its remaining life?
    mistakes:
      - answer: m
        feedback: That is its expected remaining life. Its total life also counts the time already served.
solution: |
  The rate is $\lambda = 1/{@ m @}$, so $P(T > t) = e^{-t/{@ m @}}$ for $t \ge 0$.

  **(a)** $P(T \le {@ a @}) = {@ exact(p_fail) @} \approx {@ p_fail @}$.

  **(b)** The event $T > {@ s + w @}$ lies inside $T > {@ s @}$, so

  $$P(T > {@ s + w @} \mid T > {@ s @}) = \frac{{@ exact(exp(-(s + w)/m)) @}}{{@ exact(exp(-s/m)) @}} = {@ exact(p_more) @},$$

  about ${@ p_more @}$. A new pump has the same chance of lasting {@ plural(w, "year", "years") @}: the
  exponential distribution has no memory.

  **(c)** So the remaining life is again exponential with mean ${@ m @}$, and the expected total is
  ${@ s @} + {@ m @} = {@ total @}$ years.
