title: Does it factorise?
skills: [2.3-factorise]
difficulty: 2
parameters: |
  n = randint(3, 5)
  a, b = sample(range(1, 5), 2)
  # 0: a product on a square; 1: a product on a triangle; 2: no product
  k1, k2, k3 = shuffle([0, 1, choice([0, 1, 2, 2])])
  kinds = [k1, k2, k3]
  styles = shuffle(range(3))
  x = symbol(1, n)
  y = symbol(1, n)
  good = [(x + a)*(y + b), x*(y + a), (x + b)*y^2]
  bad = [x*y + a*x + b*y, x*y + a, x*y^2 + b*y^2 + x]
  kernels = [bad[s] if k == 2 else expand(good[s]) for k, s in zip(kinds, styles)]
  vs = range(1, n + 1)
  edges = shuffle([0, 1, 2])
  inside(m, i, j) = kinds[m] != 1 or [i <= j, j <= i, i + j <= n + 1][edges[m]]
  limits = ["" if kinds[m] != 1 else [" with $x \le y$", " with $y \le x$", " with $x + y \le " + tex(n + 1) + "$"][edges[m]] for m in range(3)]
  tables = [[[subs(kernels[m], x, i, y, j) if inside(m, i, j) else 0 for j in vs] for i in vs] for m in range(3)]
  passes(t) = all([t[i][j]*sum(flatten(t)) == sum(t[i])*sum(transpose(t)[j]) for i, j in product(range(n), range(n))])
  free = [passes(t) for t in tables]
  holes = [any([v == 0 for v in flatten(t)]) for t in tables]
  hole = [(2, 1), (1, 2), (n, n)]
  why(m) = [
    "The formula is $c\," + tex(good[styles[m]]) + "$, a function of $x$ times a function of $y$, and every pair is possible. So they are independent.",
    "The formula is $c\," + tex(good[styles[m]]) + "$, but the support is a triangle. $X = " + tex(hole[edges[m]][0]) + "$ and $Y = " + tex(hole[edges[m]][1]) + "$ are each possible, but not together. So they are dependent.",
    "Every pair is possible, but the formula does not factorise. If it did, $f(1, 1)f(2, 2)$ would equal $f(1, 2)f(2, 1)$. These are $" + tex(tables[m][0][0]*tables[m][1][1]) + "c^2$ and $" + tex(tables[m][0][1]*tables[m][1][0]) + "c^2$, so they are dependent."][kinds[m]]
statement: |
  In each part, $X$ and $Y$ take values in $\{{@ vs @}\}$. Their joint mass function $f$ is as stated,
  and is 0 elsewhere. The constant $c$ differs from part to part, and you need not find it. Decide
  whether $X$ and $Y$ are independent.
parts:
  - name: first
    type: choice
    prompt: $f(x, y) = c({@ kernels[0] @})$ for all pairs{@ limits[0] @}.
    shuffle: false
    hint: Try to write the formula as $g(x)h(y)$. Then look at which pairs are possible.
    options:
      - text: Independent.
        correct: k1 == 0
        check: free[0]
        feedback: Two things are needed. The formula must factorise, and the range of one variable must not depend on the other.
      - text: Dependent, because the support is not a product set.
        correct: k1 == 1
        check: holes[0]
        feedback: Is there a possible $x$ and a possible $y$ that cannot occur together?
      - text: Dependent, although the support is a product set.
        correct: k1 == 2
        check: not free[0] and not holes[0]
        feedback: Check the support first. Then remember that a sum of terms may still factorise.
  - name: second
    type: choice
    prompt: $f(x, y) = c({@ kernels[1] @})$ for all pairs{@ limits[1] @}.
    shuffle: false
    hint: A product set is a full rectangle of pairs. Sketch the support before you study the formula.
    options:
      - text: Independent.
        correct: k2 == 0
        check: free[1]
        feedback: Two things are needed. The formula must factorise, and the range of one variable must not depend on the other.
      - text: Dependent, because the support is not a product set.
        correct: k2 == 1
        check: holes[1]
        feedback: Is there a possible $x$ and a possible $y$ that cannot occur together?
      - text: Dependent, although the support is a product set.
        correct: k2 == 2
        check: not free[1] and not holes[1]
        feedback: Check the support first. Then remember that a sum of terms may still factorise.
  - name: third
    type: choice
    prompt: $f(x, y) = c({@ kernels[2] @})$ for all pairs{@ limits[2] @}.
    shuffle: false
    hint: Under independence, $f(1, 1)f(2, 2) = f(1, 2)f(2, 1)$. One failure of this kind settles it.
    options:
      - text: Independent.
        correct: k3 == 0
        check: free[2]
        feedback: Two things are needed. The formula must factorise, and the range of one variable must not depend on the other.
      - text: Dependent, because the support is not a product set.
        correct: k3 == 1
        check: holes[2]
        feedback: Is there a possible $x$ and a possible $y$ that cannot occur together?
      - text: Dependent, although the support is a product set.
        correct: k3 == 2
        check: not free[2] and not holes[2]
        feedback: Check the support first. Then remember that a sum of terms may still factorise.
solution: |
  $X$ and $Y$ are independent exactly when $f(x, y) = g(x)h(y)$ for all $x$ and $y$, including the
  pairs where $f$ is 0. So the formula must factorise and the support must be a product set.

  **(a)** {@ why(0) @}

  **(b)** {@ why(1) @}

  **(c)** {@ why(2) @}
