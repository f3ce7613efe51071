title: Moments of a gamma or exponential variable
skills: [2.4-named-moments]
difficulty: 2
parameters: |
  n = randint(1, 7)
  k = randint(2, 4)
  a = symbol(5, 9)
  b = symbol(1/2, 3)
  x = symbol(0, 10)
  rising = prod([a + i for i in range(k)])
  neg = choice([1, 2])
  falling = prod([a - i for i in range(1, neg + 1)])
  dens(shape) = b^shape*x^(shape - 1)*exp(-b*x)/gamma(shape)
statement: |
  Let $X \sim G(a, b)$, with density

  $$f(x) = \frac{b^a}{\Gamma(a)}\,x^{a - 1}e^{-bx}, \quad x > 0.$$

  Find each expectation by integration. Simplify so that no gamma function or factorial remains.
parts:
  - name: positive
    type: expression
    prompt: Find $E[X^{{@ k @}}]$ in terms of $a$ and $b$.
    answer: rising/b^k
    forbid: [gamma, factorial]
    check: quad(x^k*dens(a), x, 0, inf)
    hint: $\int_0^\infty x^{s - 1}e^{-bx}\,dx = \Gamma(s)/b^s$, and $\Gamma(s + 1) = s\,\Gamma(s)$.
    mistakes:
      - answer: rising*b^k
        feedback: Here $b$ is a rate, not a scale. A larger $b$ makes $X$ smaller.
      - answer: prod([a + i + 1 for i in range(k)])/b^k
        feedback: Your factors are each one too large. The rule is $\Gamma(s + 1) = s\,\Gamma(s)$.
      - answer: a^k/b^k
        feedback: That is the mean raised to a power. Each use of $\Gamma(s + 1) = s\,\Gamma(s)$ gives a different factor.
  - name: negative
    type: expression
    prompt: Find $E[1/{@ "X" if neg == 1 else "X^2" @}]$ in terms of $a$ and $b$, for $a > {@ neg @}$.
    answer: b^neg/falling
    forbid: [gamma, factorial]
    check: quad(dens(a)/x^neg, x, 0, inf)
    hint: The same integral works with a negative power. Write $\Gamma(a)$ in terms of $\Gamma(a - {@ neg @})$.
    mistakes:
      - answer: (b/a)^neg
        feedback: In general $E[g(X)]$ is not $g(E[X])$. Integrate, and use $\Gamma(a) = (a - 1)\Gamma(a - 1)$.
  - name: exponential
    type: expression
    prompt: Now let $a = 1$, so that $X$ is exponential with rate $b$. Find $E[(X + {@ n @})^2]$ in terms of $b$.
    answer: 2/b^2 + 2*n/b + n^2
    check: quad((x + n)^2*dens(1), x, 0, inf)
    hint: Expand the square, and find $E[X]$ and $E[X^2]$.
    mistakes:
      - answer: (1/b + n)^2
        feedback: You put the mean into the formula. $E[X^2]$ is not the square of $E[X]$.
      - answer: 2*b^2 + 2*n*b + n^2
        feedback: Here $b$ is the rate, not the mean.
solution: |
  For any power $r > -a$, the integrand is another gamma kernel:

  $$\begin{aligned} E[X^r] &= \frac{b^a}{\Gamma(a)}\int_0^\infty x^{a + r - 1}e^{-bx}\,dx \\ &= \frac{\Gamma(a + r)}{\Gamma(a)\,b^r}. \end{aligned}$$

  **(a)** Take $r = {@ k @}$, and use $\Gamma(s + 1) = s\,\Gamma(s)$ to step down from $\Gamma(a + {@ k @})$ to $\Gamma(a)$:

  $$E[X^{{@ k @}}] = {@ positive @}.$$

  **(b)** Take $r = {@ -neg @}$. This time step down from $\Gamma(a)$ to $\Gamma(a - {@ neg @})$:

  $$E[X^{{@ -neg @}}] = {@ negative @}.$$

  **(c)** With $a = 1$, $E[X] = 1/b$ and $E[X^2] = 2/b^2$. Expanding the square,

  $$E[(X + {@ n @})^2] = {@ exponential @}.$$
