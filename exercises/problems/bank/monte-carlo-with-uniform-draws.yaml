title: An integral from four random numbers
skills: [2.5-monte-carlo]
difficulty: 1
parameters: |
  a = randint(0, 2)
  L = randint(2, 4)
  b = a + L
  c = randint(1, 6)
  x = symbol(a + 0.1, b - 0.1)
  g(u) = u^2 + c
  seen = sample([a + i/2 for i in range(1, 2*L)], 3) + [a + choice([0.2, 0.4, 0.6, 0.8])]
model: |
  X ~ Uniform(a, b)
statement: |
  The integral

  $$I = \int_{{@ a @}}^{{@ b @}} ({@ g(x) @})\,dx$$

  is to be estimated by Monte Carlo, from independent draws $X_1, \dots, X_n$ that are uniform on
  $[{@ a @}, {@ b @}]$.
parts:
  - name: h
    type: expression
    prompt: >-
      The standard Monte Carlo estimate is $\frac{1}{n}\sum h(X_i)$, where $h$ is built from the
      integrand and the density of the draws. Give $h(x)$ for ${@ a @} < x < {@ b @}$.
    answer: L*g(x)
    check: g(x)/slope(cdf(Uniform(a, b), u), u, x)
    hint: Choose $h$ so that $h(x)f(x)$ is the integrand, where $f$ is the density of a draw.
    mistakes:
      - answer: g(x)
        feedback: >-
          That average tends to the mean height of the integrand, not its integral. Allow for the
          density of the draws.
      - answer: g(x)/L
        feedback: You multiplied by the density. The expectation does that already, so $h$ must undo it.
  - name: guess
    type: number
    prompt: Four draws are {@ seen @}. Find the estimate.
    answer: sum([subs(h, x, u) for u in seen])/4
    check: (b - a)*(3*var(seen)/4 + mean(seen)^2 + c)
    hint: Work out $h$ at each draw, then average.
    mistakes:
      - answer: mean([g(u) for u in seen])
        feedback: You averaged the integrand without dividing by the density of the draws.
      - answer: L*g(mean(seen))
        feedback: Apply $h$ to each draw first, and average afterwards.
  - name: target
    type: number
    prompt: To what number does the estimate converge in probability as $n \to \infty$?
    answer: (b^3 - a^3)/3 + c*L
    follow_through: integrate(h, x, a, b)/L
    check:
      - E(subs(h, x, X))
      - quad(g(u), u, a, b)
    hint: By the weak law it converges to $E[h(X)]$. Write that as an integral.
    mistakes:
      - answer: (b^3 - a^3)/(3*L) + c
        feedback: That is the limit if you do not divide by the density.
solution: |
  **(a)** The draws have density $f(x) = 1/{@ L @}$. Dividing the integrand by it,

  $$h(x) = {@ L @}({@ g(x) @}),$$

  so that $E[h(X)] = \int h(x)f(x)\,dx = I$.

  **(b)** At the four draws $h$ is {@ [L*g(u) for u in seen] @}. Their average is ${@ guess @}$.

  **(c)** By the weak law the estimate converges in probability to

  $$I = \left[\frac{x^3}{3} + {@ c*x @}\right]_{{@ a @}}^{{@ b @}} = {@ target @}.$$
