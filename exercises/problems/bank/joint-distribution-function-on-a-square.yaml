title: Working from a joint distribution function
skills: [2.4-joint-cdf]
difficulty: 2
parameters: |
  L = randint(3, 5)
  k = randint(1, 3)
  a, b = sorted(sample(range(1, L + 1), 2))
  c, d = sorted(sample(range(1, L + 1), 2))
  D = (1 + k)*L^3
  x = symbol(-1, L + 1)
  y = symbol(-1, L + 1)
  top(s, t) = s*t*(s + k*t)
  F(s, t) = top(s, t)/D
model: |
  X, Y ~ Density(x + k*y, x, 0, L, y, 0, L)
statement: |
  A flaw lies at a random point $(X, Y)$ of a square sheet of steel with sides of {@ L @} metres. For
  $0 \le x \le {@ L @}$ and $0 \le y \le {@ L @}$, the joint distribution function is

  $$F(x, y) = \frac{xy\,({@ x + k*y @})}{{@ D @}}.$$
parts:
  - name: f
    type: density
    prompt: Give the joint density $f(x, y)$ on the whole plane.
    answer: 2*(x + k*y)/D if 0 < x < L and 0 < y < L else 0
    check: law(X, Y)
    hint: Differentiate once with respect to $x$, and then once with respect to $y$.
    mistakes:
      - answer: (2*x*y + k*y^2 + x^2 + 2*k*x*y)/D if 0 < x < L and 0 < y < L else 0
        feedback: You added the two partial derivatives. Apply one after the other.
  - name: FX
    type: expression
    prompt: Give the marginal distribution function $F_X(x)$ on the whole real line.
    answer: 0 if x <= 0 else x*(x + k*L)/((1 + k)*L^2) if x < L else 1
    check: P(X <= x)
    hint: Let $y \to \infty$. What happens to $F(x, y)$ once $y$ passes ${@ L @}$?
    mistakes:
      - answer: 0 if x <= 0 else F(x, 1) if x < L else 1
        feedback: Put $y$ at the top of its range, so that the event $Y \le y$ is certain.
  - name: p_box
    type: probability
    prompt: Find $P({@ a @} < X \le {@ b @},\ {@ c @} < Y \le {@ d @})$.
    answer: F(b, d) - F(a, d) - F(b, c) + F(a, c)
    follow_through: integrate(integrate(f, y, c, d), x, a, b)
    check:
      - P(a < X <= b and c < Y <= d)
      - quad(quad(f, y, c, d), x, a, b)
    hint: Sketch the rectangle. All four of its corners are needed.
    mistakes:
      - answer: F(b, d) - F(a, c)
        feedback: That leaves in the strips to the left of the rectangle and below it. Use all four corners.
      - answer: F(b, d) - F(a, d) - F(b, c)
        feedback: The two regions that you removed overlap, so their overlap has been removed twice.
solution: |
  **(a)** Inside the square,

  $$f(x, y) = \frac{\partial^2 F}{\partial x\,\partial y} = \frac{{@ 2*x + 2*k*y @}}{{@ D @}},$$

  and outside it $f = 0$.

  **(b)** $F_X(x)$ is the limit of $F(x, y)$ as $y \to \infty$. As $Y \le {@ L @}$ for certain, the limit is $F(x, {@ L @})$:

  $$F_X(x) = {@ FX @}$$

  **(c)** From the top right corner, take off the regions to the left and below, then restore their overlap:

  $$\begin{aligned} &F({@ b @}, {@ d @}) - F({@ a @}, {@ d @}) - F({@ b @}, {@ c @}) + F({@ a @}, {@ c @}) \\ &= \frac{{@ top(b, d) @} - {@ top(a, d) @} - {@ top(b, c) @} + {@ top(a, c) @}}{{@ D @}} = {@ frac(p_box) @}. \end{aligned}$$

  {@ plot_region((0 < x < b and 0 < y < d, x > a and y > c), x, 0, L + 0.2, y, 0, L + 0.2) @}
