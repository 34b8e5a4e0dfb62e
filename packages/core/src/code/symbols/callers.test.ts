import { expect, test } from '@jest/globals';
import { analyze } from '../../../../../test/support/analysis.js';

/**
 * In each repository, `OLD` becomes `NEW`. A line that ends in `<- a b` is a certain caller of the symbols `a`
 * and `b`, `<- a?` a likely one and `<- a~` one found by text. No other line is a caller.
 */
const REPOSITORIES: Record<string, Record<string, string>> = {
  TypeScript: {
    'tsconfig.json': '{ // aliases\n"compilerOptions": { "paths": { "@app/*": ["./src/*"] }, } }',
    'packages/money/package.json': '{ "name": "@shop/money", "exports": { ".": "./dist/index.js" } }',
    'packages/money/src/index.ts': `export * from './round.js';
      export { round as roundOff, default as Till } from './round.js';`,
    'packages/money/src/round.ts': `export function round(n: number) { return OLD; }
      export default class Register {
        constructor(private readonly float: number) { OLD; }
        add(n: number) { return round(OLD); } <- round
        twice() { this.add(1); } <- add
      }`,
    'src/money.ts': `export { round } from '@shop/money';`,
    'src/use.tsx': `import { round as r } from '@app/money';
      import * as money from '@shop/money';
      import { roundOff, Till } from '@shop/money';
      import Anything from '../packages/money/src/round';
      r(1); <- round
      money.round(2); <- round
      [1].map(roundOff); <- round
      // r(3)
      const text = 'r(4)' + \`r(5)\`;
      const page = <p title={\`\${r(6)}\`}>r</p>; <- round
      function shadow(r: () => void) { r(); }
      Math.round(7);
      const till = new Till(0); <- Register
      till.add(1); <- add
      new Set().add(1);
      class Shop extends Anything {
        constructor(private other: Till, readonly seen: Set<number>) {
          super(1); <- Register
          this.other.add(1); <- add
          this.seen.add(1);
          this.add(2); <- add
        }
      }`,
    'src/other.ts': 'function round() {}\nround();\nclass Sum { add(n: number) {} }\nnew Sum().add(1);',
    'src/Page.vue': '<script>\nround(1) <- round~\n// round(2)\n</script>',
  },
  JavaScript: {
    'lib/price.js': `function net(a) { return OLD; }
      exports.gross = function (a) { return OLD; };
      exports.net = net;`,
    'lib/tax.js': 'module.exports = function tax(a) { return OLD; };',
    'lib/api.js': 'module.exports = {\n list() { return OLD; },\n};',
    'app.js': `const { net: plain } = require('./lib/price');
      const price = require('./lib/price');
      const levy = require('./lib/tax');
      const { gross } = price;
      plain(1); <- net
      price.gross(1); <- gross
      gross(1); <- gross
      require('./lib/api').list(); <- list
      levy(1); <- tax
      const other = { net: 1, gross() {} };
      other.gross();`,
  },
  Python: {
    'src/shop/__init__.py': 'from .cart import total as grand_total\n',
    'src/shop/cart.py': `def total(items):
    return OLD
class Cart:
    def __init__(self, owner):
        self.owner = OLD
    def save(self):
        return total(OLD) <- total
`,
    'src/shop/views.py': `"""total(x)
from .other import total
"""
from . import cart
from .cart import (
    Cart,  # the model
    total,
)
class Order:
    def __init__(self):
        self.cart = Cart(None) <- Cart
    def save(self):
        self.cart.save() <- save
class Saved(Cart):
    def __init__(self):
        super().__init__(1) <- Cart
def view(order: Order, basket: "Cart | None"):
    order.save()
    basket.save() <- save
    print(f"{cart.total([])}", total=1) <- total
def shadow(items):
    total = 0
    return total
`,
    'tests/test_cart.py':
      'import shop\nimport shop.cart as c\nshop.grand_total([]) <- total\nc.total([]) <- total\n',
    'tools/sums.py': 'def total(): pass\ntotal()\n',
  },
  Go: {
    'go.mod': 'module example.com/shop\n',
    'store/store.go': `package store
      type Store struct{}
      type Saver interface { Save(id int) error }
      func Open() (*Store, error) { return OLD, nil }
      func (s *Store) Save(id int) error { return OLD }\n`,
    'store/more.go': `package store
      type Cached struct {
        *Store
      }
      func (c Cached) Reset(s Saver) {
        Open() <- Open
        c.Save(1) <- Save
        s.Save(1) <- Save?
      }\n`.replace(/^ {6}/gm, ''),
    'main.go': `package main
      import (
        "os"

        db "example.com/shop/store"
      )
      type Doc struct{}
      func (d Doc) Save(id int) {}
      func Open() {}
      func main() {
        s, _ := db.Open() <- Open
        s.Save(1) <- Save
        os.Open("Open()")
        Open()
        Doc{}.Save(1)
      }\n`.replace(/^ {6}/gm, ''),
  },
  Java: {
    'a/Rates.java': `package a;
      public class Rates implements Source {
        public static int fee(int a) { return OLD; }
        public static int fee(int a, int b) { return 0; }
        public int rate() { return OLD; }
        int both(int rate) { return rate + fee(1); } <- fee
      }`,
    'a/Source.java': 'package a;\npublic interface Source { int rate(); }',
    'b/Rates.java': 'package b;\nclass Rates { static int fee(int a) { return 0; } int x = Rates.fee(1); }',
    'c/Use.java': `package c;
      import a.*;
      import static a.Rates.fee;
      class Use {
        private final Rates rates = new Rates();
        void run(Source source) {
          fee(1); <- fee
          a.Rates.fee(1); <- fee
          Rates.fee(1, 2);
          this.rates.rate(); <- rate
          Supplier<Integer> s = rates::rate; <- rate
          source.rate(); <- rate?
          /* rates.rate() */
        }
      }`,
  },
  Rust: {
    'Cargo.toml': '[package]\nname = "my-shop"\n',
    'src/lib.rs': 'pub mod cart;\nmod other;\npub use cart::total;\n',
    'src/cart.rs': `pub fn total(n: u32) -> u32 { OLD }
pub struct Cart { size: u32 }
impl Cart {
    pub fn new() -> Self { Cart { size: 0 } }
    pub fn size(&self) -> u32 { self.size + OLD }
}
#[cfg(test)]
mod tests {
    use super::*;
    fn sums() { assert_eq!(total(1), Cart::new().size()); } <- size total
}`,
    'src/other.rs': `use crate::cart::{self, Cart as Basket};
      fn total() {}
      fn run(basket: &Basket) {
        total();
        cart::total(1); <- total
        let total = super::cart::total(2); <- total
        println!("total {}", total);
        basket.size(); <- size
      }`,
    'tests/api.rs': 'use my_shop::total;\nfn check() { total(1); } <- total\n',
  },
  C: {
    'include/sum.h': '#ifndef SUM_H\n#define SUM_H\nSUM_API int sum(int a);\n#endif\n',
    'src/sum.c': `#include "sum.h"
      static int carry(void) { return OLD; }
      int sum(int a) { return carry() + OLD; } <- carry`,
    'src/main.c': `#include <sum.h>
      #define TWICE(a) (sum(a) * 2) <- sum?
      static int carry(void) { return 0; }
      int main(void) {
        struct ops ops = { .sum = 0 };
        ops.sum(carry());
        return sum(1); <- sum
      }
      int shadow(int sum) { return sum; }`,
    'tool/own.c': 'static int sum(int a) { return a; }\nint tool(void) { return sum(1); }',
  },
  'C++': {
    'db.h': `namespace db {
      class DB_EXPORT Table { public: Table(int size); int Get(int key); };
      int Open();
      }`,
    'db.cc': `#include "db.h"
      namespace db {
      Table::Table(int size) { OLD; }
      int Table::Get(int key) { return OLD; }
      int Open() { return OLD; }
      }`,
    'main.cc': `#include "db.h"
      namespace net { int Open(); struct Socket { int Get(int); }; }
      int main(std::unique_ptr<db::Table> owned, net::Socket socket) {
        db::Table table(1); <- Table
        table.Get(1); <- Get
        owned->Get(1); <- Get
        socket.Get(1);
        net::Open();
        return db::Open(); <- Open
      }`,
  },
  Ruby: {
    'lib/shop/cart.rb': `module Shop
        class Cart
          def initialize(owner) = OLD
          def self.build = OLD
          def empty? = OLD
          def report
            puts "#{empty?}" <- empty?
          end
        end
      end`,
    'app/use.rb': `class Draft
        def self.build = 1
      end
      class Use
        def run
          @cart = Shop::Cart.new(1) <- Cart
          @cart.empty? <- empty?
          Shop::Cart.build <- build
          Draft.build
          [].empty?
          # Shop::Cart.build
        end
      end`,
  },
  PHP: {
    'src/Cart.php': `<?php namespace Shop;
      function money($n) { return OLD; }
      class Cart {
        public static function make(): self { return OLD; }
        public function total() { return OLD; }
      }`,
    'src/Web/Page.php': `<?php namespace Shop\\Web;
      use Shop\\Cart as Basket;
      use function Shop\\money;
      class Page {
        public function __construct(private Basket $basket) {}
        public function total() {
          $this->basket->total(); <- total
          $this->total();
          $money = Basket::make()->total(); <- make total
          \\Shop\\Cart::make(); <- make
          return money($money); <- money
        }
      }`,
    'src/Old/Cart.php':
      '<?php namespace Old;\nclass Cart { static function make() { return Cart::make(); } }',
  },
  'C#': {
    'Core/Cart.cs': `namespace Shop.Core;
      public class Cart { public int Total(int tax) { return OLD; } }
      public static class Text { public static string Shout(this string text) => OLD; }`,
    'Web/Usings.cs': 'global using Shop.Core;',
    'Web/Page.cs': `namespace Shop.Web {
        class Order { public int Total(int tax) => 0; }
        class Page {
          Cart Cart { get; }
          void Show(Order order) {
            Cart?.Total(1); <- Total
            var other = new Cart();
            other.Total(1); <- Total
            order.Total(1);
            "Total".Shout(); <- Shout?
          }
        }
      }`,
  },
  'a language without a grammar': {
    'src/Price.kt': 'fun price(n: Int): Int {\n  return OLD\n}\nfun other() {}\n',
    'src/Use.kt': '// price(1)\nval a = price(1) <- price~\nval b = "price"\nprice(2) { <- price~\n}\n',
    'src/Own.kt': 'private fun price() = 0\nval c = price()\n',
  },
};

const MARK = / <- (.*)/;
const SIGNS = { certain: '', likely: '?', text: '~' };

test.each(Object.entries(REPOSITORIES))('finds the callers, and nothing else, in %s', async (_, marked) => {
  const version = (word: string): Record<string, string> =>
    Object.fromEntries(
      Object.entries(marked).map(([path, text]) => [
        path,
        text.replace(new RegExp(MARK, 'g'), '').replaceAll('OLD', word),
      ]),
    );
  const expected = Object.entries(marked).flatMap(([path, text]) =>
    text.split('\n').flatMap(
      (line, index) =>
        MARK.exec(line)?.[1]
          ?.split(' ')
          .map((name) => `${path}:${index + 1} ${name}`) ?? [],
    ),
  );

  const { symbols } = await analyze(version('OLD'), version('NEW'));

  const found = symbols.flatMap(({ name, callers }) =>
    callers.map(({ path, line, certainty }) => `${path}:${line} ${name}${SIGNS[certainty]}`),
  );
  expect(found.sort()).toEqual(expected.sort());
});
