title: Counting successes in a fixed number of trials
skills: [2.3-binomial]
difficulty: 1
parameters: |
  n = randint(4, 7)
  p = choice([1/3, 2/3, 1/4, 3/4, 2/5, 3/5])
  q = 1 - p
  j = randint(2, n - 2)
  require(2*j != n)
  story = choice([
    ("A gardener sows", "seeds", "Each germinates", "germinate"),
    ("A footballer takes", "penalties", "Each is scored", "are scored"),
    ("A charity writes to", "donors", "Each replies", "reply")])
  upper = p > 1/2
  cut = n - 2 if upper else 1
  strict = choice([true, false])
  phrase = "more than " + tex(cut) if strict else "at least " + tex(cut + 1)
  f(i) = binomial(n, i)*p^i*q^(n - i)
  k = symbol(0, n, integer=true)
model: |
  trials ~ iid(Bernoulli(p), n)
  X = sum(trials)
statement: |
  {@ story[0] @} {@ n @} {@ story[1] @}. {@ story[2] @} with probability ${@ frac(p) @}$, independently
  of the others. Let $X$ be the number that {@ story[3] @}. You need not multiply out powers.
parts:
  - name: mass
    type: expression
    prompt: Give $P(X = k)$ in terms of $k$, for $k = 0, 1, \dots, {@ n @}$.
    answer: binomial(n, k)*p^k*q^(n - k)
    check:
      - law(X)
      - pmf(Binomial(n - 1, p), k)*q + pmf(Binomial(n - 1, p), k - 1)*p
    hint: Find the probability of one particular sequence with $k$ successes, then count such sequences.
    mistakes:
      - answer: p^k*q^(n - k)
        feedback: That is the probability of one particular order. Count the ways to place the successes.
      - answer: binomial(n, k)*q^k*p^(n - k)
        feedback: The probabilities of success and failure have changed places.
  - name: point
    type: probability
    prompt: Find the probability that exactly {@ j @} of the {@ story[1] @} {@ story[3] @}.
    answer: subs(mass, k, j)
    check: P(X == j)
    hint: Put $k = {@ j @}$ in your formula.
    mistakes:
      - answer: p^j*q^(n - j)
        feedback: The successes can come in any positions. Multiply by the number of ways to choose them.
  - name: tail
    type: probability
    prompt: Find the probability that {@ phrase @} of the {@ story[1] @} {@ story[3] @}.
    answer: f(n - 1) + f(n) if upper else 1 - f(0) - f(1)
    follow_through:
      - sum([subs(mass, k, i) for i in range(cut + 1, n + 1)])
      - 1 - sum([subs(mass, k, i) for i in range(cut + 1)])
    check:
      - P(X > cut)
      - 1 - cdf(Binomial(n, p), cut)
    hint: List the values of $X$ in the event and in its complement, and add over the shorter list.
    mistakes:
      - answer: sum([f(i) for i in range(cut, n + 1)])
        feedback: You have included $X = {@ cut @}$, which is not "{@ phrase @}".
      - answer: sum([f(i) for i in range(cut + 2, n + 1)])
        feedback: You have left out $X = {@ cut + 1 @}$, which is "{@ phrase @}".
solution: |
  **(a)** There are {@ n @} independent trials with the same chance of success, so
  $X \sim B({@ n @}, {@ frac(p) @})$. The binomial coefficient counts the ways to place the $k$ successes:

  $$P(X = k) = \binom{{@ n @}}{k}\left({@ frac(p) @}\right)^k\left({@ frac(q) @}\right)^{{@ n @} - k}.$$

  **(b)** With $k = {@ j @}$,

  $${@ binomial(n, j) @}\left({@ frac(p) @}\right)^{{@ j @}}\left({@ frac(q) @}\right)^{{@ n - j @}} = {@ frac(point) @}.$$

  **(c)** The event is $X \ge {@ cut + 1 @}$. {@ "It holds just two values" if upper else "Its complement holds just two values, 0 and 1" @}, so its probability is

  $$\begin{aligned} &{@ "" if upper else "1 - " @}{@ n @}\left({@ frac(min(p, q)) @}\right)\left({@ frac(max(p, q)) @}\right)^{{@ n - 1 @}} {@ "+" if upper else "-" @} \left({@ frac(max(p, q)) @}\right)^{{@ n @}} \\ &= {@ frac(tail) @}. \end{aligned}$$

  {@ plot_pmf(Binomial(n, p), shade=(cut + 1, n)) @}
