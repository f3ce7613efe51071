title: A race between two waits
skills: [2.4-region]
difficulty: 2
parameters: |
  a, b = sample(range(2, 8), 2)
  k = randint(2, 4)
  s = choice([1/2, 1/3, 1/4])
  x = symbol(0, 1)
  y = symbol(0, 1)
  f = a*b*exp(-a*x - b*y)
model: |
  X ~ Exponential(a)
  Y ~ Exponential(b)
statement: |
  The wait $X$ for a bus and the wait $Y$ for a tram, in hours, are independent and exponential, with
  rates ${@ a @}$ and ${@ b @}$ respectively. You may leave powers of $e$ in your answers.
parts:
  - name: p_ratio
    type: probability
    prompt: Find $P(X > {@ k @}Y)$.
    answer: b/(b + k*a)
    check:
      - P(X > k*Y)
      - quad(quad(f, y, 0, x/k), x, 0, inf)
    hint: Sketch the line $x = {@ k @}y$. For each $y$, integrate over $x$ from ${@ k @}y$ to $\infty$.
    mistakes:
      - answer: k*a/(b + k*a)
        feedback: You integrated on the wrong side of the line. Try a point with $x$ large and $y$ small.
      - answer: k*b/(k*b + a)
        feedback: That is $P({@ k @}X > Y)$. Check which variable is multiplied.
  - name: p_sum
    type: probability
    prompt: A commuter waits for the bus and later for the tram. Find $P(X + Y < {@ frac(s) @})$.
    answer: 1 - (b*exp(-a*s) - a*exp(-b*s))/(b - a)
    check:
      - P(X + Y < s)
      - quad(quad(f, y, 0, s - x), x, 0, s)
    hint: The region is a triangle. For each $x$, $y$ runs from 0 to ${@ frac(s) @} - x$.
    mistakes:
      - answer: (1 - exp(-a*s))*(1 - exp(-b*s))
        feedback: That is the chance that each wait is short, a square. The event about their sum is a triangle.
      - answer: s^2/2
        feedback: That is the triangle's area. Weight it by the joint density.
      - answer: 1 - exp(-(a + b)*s)
        feedback: Adding the rates gives the law of the shorter wait, not of the sum.
solution: |
  By independence, for $x, y > 0$,

  $$f(x, y) = {@ a @}e^{-{@ a @}x} \cdot {@ b @}e^{-{@ b @}y}.$$

  **(a)** For a fixed $y$, integrating over $x > {@ k @}y$ gives the tail $e^{-{@ a*k @}y}$. So

  $$P(X > {@ k @}Y) = \int_0^\infty {@ b @}e^{-{@ b + a*k @}y}\,dy = {@ frac(p_ratio) @}.$$

  **(b)** The region is this triangle.

  {@ plot_region(x > 0 and y > 0 and x + y < s, x, 0, 0.6, y, 0, 0.6) @}

  Integrating over $y$ first,

  $$\begin{aligned} &\int_0^{{@ frac(s) @}} {@ a @}e^{-{@ a @}x}\left(1 - e^{-{@ b @}({@ frac(s) @} - x)}\right)dx \\ &= {@ exact(p_sum) @} \\ &\approx {@ p_sum @}. \end{aligned}$$
