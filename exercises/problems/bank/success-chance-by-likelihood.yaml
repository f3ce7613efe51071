title: Estimating a chance of success
skills: [3.2-mle-new]
difficulty: 1
parameters: |
  m = randint(5, 8)
  waiting = choice([true, false])
  data = [randint(1, 5) if waiting else randint(0, 1) for i in range(m)]
  total = sum(data)
  require(max(data) > min(data) and 2*total != m)
  p = symbol(0.1, 0.9)
  n = symbol(6, 10, integer=true)
  s = symbol(11 if waiting else 1, 25 if waiting else 5, integer=true)
  # The total has the same likelihood as the sample, apart from a constant factor.
  like(u) = binomial(s - 1, n - 1)*u^n*(1 - u)^(s - n) if waiting else binomial(n, s)*u^s*(1 - u)^(n - s)
statement: |
  {@ "A gardener sows seeds in each of $n$ pots, one seed at a time, until one germinates. Let $x_i$ be the number of seeds sown in pot $i$, counting the one that germinates." if waiting else "A gardener sows one seed in each of $n$ pots. Let $x_i$ be 1 if the seed in pot $i$ germinates, and 0 if not." @}
  Seeds germinate independently, each with probability $p$. Write $s = \sum x_i$, and suppose that
  ${@ "s > n" if waiting else "0 < s < n" @}$.
parts:
  - name: score
    type: expression
    prompt: Find the derivative of the log-likelihood, $\ell'(p)$, in terms of $p$, $n$ and $s$.
    answer: n/p - (s - n)/(1 - p) if waiting else s/p - (n - s)/(1 - p)
    check: slope(like(u), u, p)/like(p)
    hint: Each seed that germinates gives a factor $p$, and each that does not gives $1 - p$.
    mistakes:
      - answer: n/p + (s - n)/(1 - p) if waiting else s/p + (n - s)/(1 - p)
        feedback: The derivative of $\log(1 - p)$ is negative, by the chain rule.
      - answer: n/p - s/(1 - p)
        when: waiting
        feedback: Each count includes one seed that germinates, so not all $s$ seeds fail.
  - name: mle
    type: expression
    prompt: Find the maximum likelihood estimate $\hat{p}$ in terms of $n$ and $s$.
    answer: n/s if waiting else s/n
    follow_through:
      - root(score, p, 0, 1)
      - root(score, p, -inf, inf)
    check: argmax(like(u), u, 0.01, 0.99)
    hint: Set the derivative to zero, and clear the fractions.
    mistakes:
      - answer: s/n if waiting else n/s
        feedback: That is greater than 1, so it cannot be a probability.
  - name: value
    type: probability
    prompt: The values of $x_i$ are {@ data @}. Find $\hat{p}$.
    answer: subs(mle, n, m, s, total)
    check: argmax(prod([pmf(Geometric(u) if waiting else Bernoulli(u), k) for k in data]), u, 0.01, 0.99)
    hint: Count the pots, add up the values, and use (b).
solution: |
  **(a)** In all, {@ "$n$ seeds germinate and $s - n$ do not" if waiting else "$s$ seeds germinate and $n - s$ do not" @}. So

  $$L(p) = {@ "p^n (1 - p)^{s - n}" if waiting else "p^s (1 - p)^{n - s}" @},$$

  and differentiating its logarithm gives

  $$\ell'(p) = {@ "\frac{n}{p} - \frac{s - n}{1 - p}" if waiting else "\frac{s}{p} - \frac{n - s}{1 - p}" @}.$$

  **(b)** This falls as $p$ grows, passing through zero at $\hat{p} = {@ mle @}$, so that is the maximum. It is the
  fraction of all the seeds sown that germinate.

  **(c)** With $n = {@ m @}$ and $s = {@ total @}$, $\hat{p} = {@ frac(value) @}$.
