title: The likelihood of a few counts
skills: [3.2-likelihood]
difficulty: 1
parameters: |
  n = randint(4, 6)
  data = [randint(1, 5) for i in range(n)]
  total = sum(data)
  require(total > n + 1 and total != 2*n and total <= 16)
  who, what, win = choice([
    ("learners", "driving tests", "pass"),
    ("archers", "shots", "hit on the gold"),
    ("callers", "calls", "connection to a busy helpline")])
  p = symbol(0.05, 0.95)
statement: |
  Each of {@ n @} {@ who @} keeps trying until their first {@ win @}. All attempts are independent, and each
  succeeds with probability $p$. The numbers of {@ what @} needed, counting the successful one, are

  $${@ data @}.$$
parts:
  - name: L
    type: expression
    prompt: Write down the likelihood $L(p)$ of these data, keeping any constant factors.
    answer: p^n*(1 - p)^(total - n)
    check: prod([cdf(Geometric(p), k) - cdf(Geometric(p), k - 1) for k in data])
    hint: Write the probability of each count, then use independence.
    mistakes:
      - answer: sum([p*(1 - p)^(k - 1) for k in data])
        feedback: The probabilities of independent observations multiply. They do not add.
      - answer: p*(1 - p)^(total - n)
        feedback: Every observation brings its own factor $p$.
      - answer: p^n*(1 - p)^total
        feedback: Each count includes its success, so it has one failure fewer than it has attempts.
  - name: loglik
    type: expression
    prompt: Give the log-likelihood $\ell(p) = \log L(p)$.
    answer: log(L)
    check: sum([log(pmf(Geometric(p), k)) for k in data])
    hint: The logarithm of a product is a sum, and powers come down as factors.
  - name: ratio
    type: number
    prompt: Compare two values of $p$ by finding $L(1/3)/L(2/3)$.
    answer: subs(L, p, 1/3)/subs(L, p, 2/3)
    check: prod([pmf(Geometric(1/3), k)/pmf(Geometric(2/3), k) for k in data])
    hint: The powers of 3 cancel.
solution: |
  **(a)** A count $x$ is $x - 1$ failures and then a success, with probability $p(1 - p)^{x - 1}$. The counts
  total {@ total @}, so there are {@ n @} successes and {@ total - n @} failures. Multiplying,

  $$L(p) = p^{{@ n @}}(1 - p)^{{@ total - n @}}.$$

  **(b)** Taking logarithms,

  $$\ell(p) = {@ n @}\log p + {@ total - n @}\log(1 - p).$$

  **(c)** The powers of 3 cancel, leaving

  $$\frac{L(1/3)}{L(2/3)} = \frac{2^{{@ total - n @}}}{2^{{@ n @}}} = {@ frac(ratio) @}.$$

  So the data are more probable under $p = {@ "1/3" if ratio > 1 else "2/3" @}$.
