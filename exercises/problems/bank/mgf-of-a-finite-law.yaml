title: The moment generating function of a spinner
skills: [2.3-mgf]
difficulty: 1
parameters: |
  xs = [-randint(1, 3), 0, randint(1, 4)]
  total = choice([5, 6, 8, 10])
  w = split(total, 3)
  a = randint(2, 3)
  b = randint(1, 4)
  t = symbol(-1/2, 1/2)
model: |
  X ~ Discrete(xs, w)
statement: |
  A spinner has {@ total @} equally likely sectors, each marked with a number. Let $X$ be the number
  that it shows.

  {@ table(w, columns=xs, rows="sectors", corner="number") @}
parts:
  - name: M
    type: expression
    prompt: Find the moment generating function $M_X(t)$, in terms of $t$.
    answer: sum([c*exp(x*t) for x, c in zip(xs, w)])/total
    check: E(exp(t*X))
    hint: Average $e^{tx}$ over the three values, using their probabilities.
    mistakes:
      - answer: (w[0]*exp(xs[0]*t) + w[2]*exp(xs[2]*t))/total
        feedback: The value 0 contributes too, because $e^0 = 1$. Check that your $M(0)$ is 1.
  - name: domain
    type: choice
    prompt: For which $t$ is $M_X(t)$ finite?
    hint: Can this sum fail to converge?
    options:
      - text: For every real $t$.
        correct: true
      - text: Only for $t \ge 0$.
        feedback: Try a negative $t$ in your formula. Does anything go wrong?
      - text: Only for $-1 < t < 1$.
        feedback: Such limits come from infinite series. How many terms has this sum?
      - text: Only for ${@ xs[0] @} \le t \le {@ xs[2] @}$.
        feedback: That is the range of $X$, which does not restrict $t$.
  - name: MY
    type: expression
    prompt: A player scores $Y = {@ a @}X + {@ b @}$. Find $M_Y(t)$, in terms of $t$.
    answer: exp(b*t)*subs(M, t, a*t)
    check:
      - E(exp(t*(a*X + b)))
      - sum([c*exp(t*(a*x + b)) for x, c in zip(xs, w)])/total
    hint: List the values of $Y$, or split $e^{tY}$ into a constant factor and a factor in $X$.
    mistakes:
      - answer: a*M + b
        feedback: That rule is for means. Here the change is made inside the exponential.
solution: |
  **(a)** $M_X(t) = \sum e^{tx}P(X = x)$, with one term for each value:

  $$M_X(t) = {@ frac(w[0]/total) @}e^{{@ xs[0]*t @}} + {@ frac(w[1]/total) @} + {@ frac(w[2]/total) @}e^{{@ xs[2]*t @}}.$$

  **(b)** A sum of finitely many terms is always finite, so the domain is the whole real line.

  **(c)** $E[e^{tY}] = e^{{@ b*t @}}M_X({@ a @}t)$, which is

  $${@ join([tex(frac(c/total)) + ("" if a*x + b == 0 else "e^{" + tex((a*x + b)*t) + "}") for x, c in zip(xs, w)], " + ") @}.$$

  The probabilities are unchanged, and the exponents now show the values of $Y$.
