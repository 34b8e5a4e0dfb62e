import { expect, test } from '@jest/globals';
import { marked, placesOf } from '../../../../../test/support/checks.js';

const CASES: Record<string, Record<string, string>> = {
  TypeScript: {
    'test/helpers.ts': 'export function roundTrips(value) { expect(parse(print(value))).toEqual(value); }\n',
    'src/cart.test.ts': `import { roundTrips } from '../test/helpers';
describe('cart', () => {
  const totals = (cart) => same(cart.total, 3);
  function same(a, b) { assert.equal(a, b); }
  it('should add', () => { // BAD
    const expected = checkout('expect');
    // expect(expected).toBe(1);
  });
  test.each([1, 2])('adds %i', async (n) => { // BAD
    await add(n);
  });
  it('leaves a trace', () => { // BAD
    expect(add(1));
    expect(true).toBe(true);
  });
  it('wraps its matcher', () => {
    expect(add(1))
      .toBe(1);
  });
  it('compares', () => expect(add(1)).toBe(1));
  it('uses a local helper', () => { totals(cart()); });
  it('uses a shared helper', () => { roundTrips(1); });
  it('calls back', (done) => { load(done); });
  it('renders', () => { render(cart).getByText('Total'); });
  it('rejects a string', () => {
    // @ts-expect-error
    add('1');
  });
  it.todo('removes');
  it('is planned');
});
`,
  },
  Python: {
    'tests/test_cart.py': `import pytest
def test_add(cart): # BAD
    """Should assert."""
    cart.add(1)
@pytest.fixture
def test_cart():
    return Cart()
def test_error():
    with pytest.raises(ValueError):
        add(None)
class TestCart:
    def test_empty(self): # BAD
        pass
    def test_mock(self):
        self.store.save.assert_called_once()
    def test_helper(self):
        self._same(1, 1)
    def _same(self, a, b):
        self.assertEqual(a, b)
`,
  },
  Go: {
    'cart_test.go': `package cart
func TestAdd(t *testing.T) { // BAD
	t.Parallel()
	t.Log(Add(1))
}
func TestCompare(t *testing.T) {
	if Add(1) != 1 { t.Errorf("wrong") }
}
func TestSubtest(t *testing.T) { // BAD
	t.Run("one", func(t *testing.T) { Add(1) })
}
func TestCheckedSubtest(t *testing.T) {
	t.Run("one", func(u *testing.T) { same(u, Add(1), 1) })
}
func TestHelper(t *testing.T) { same(t, Add(1), 1) }
func TestMain(m *testing.M) { m.Run() }
func BenchmarkAdd(b *testing.B) { Add(1) }
`,
  },
  Java: {
    'src/test/java/CartTest.java': `class CartTest {
  @Test
  void adds() { // BAD
    new Cart().add(1);
  }
  @Test(expected = IllegalStateException.class)
  public void refuses() { new Cart().add(-1); }
  @Test void saves() { cart.add(1); verify(store).save(1); }
}
`,
  },
  Rust: {
    'src/cart.rs': `pub fn add(n: &str) -> u8 { n.parse().unwrap() }
#[cfg(test)]
mod tests {
    #[test]
    fn adds() { // BAD
        add("1");
    }
    #[test]
    #[should_panic]
    fn refuses() { add("x"); }
    #[tokio::test]
    async fn compares() { assert_eq!(add("1"), 1); }
}
`,
  },
  'C and C++': {
    'test/cart_test.cc': `TEST(Cart, Adds) { // BAD
  Add(1);
}
TEST_F(Cart, Compares) { EXPECT_EQ(Add(1), 1); }
TEST_CASE("adds") { // BAD
  Add(1);
}
TEST_CASE("compares") { REQUIRE(Add(1) == 1); }
`,
    'test/test_cart.c':
      'void test_adds(void) { // BAD\n  add(1);\n}\nvoid test_same(void) { TEST_ASSERT_EQUAL(1, add(1)); }\n',
  },
  Ruby: {
    'spec/cart_spec.rb': `describe Cart do
  it 'adds' do # BAD
    Cart.new.add(1)
  end
  it 'compares' do
    expect(Cart.new.total).to eq 0
  end
  it 'is planned'
  def test_adds # BAD
    Cart.new.add(1)
  end
  def test_same
    _(Cart.new.total).must_equal 0
  end
end
`,
  },
  PHP: {
    'tests/CartTest.php': `<?php
class CartTest extends TestCase {
    public function testAdds(): void { // BAD
        (new Cart())->add(1);
    }
    /** @test */
    public function it_removes(): void { // BAD
        (new Cart())->remove(1);
    }
    public function setUp(): void {}
    public function testRefuses(): void {
        $this->expectException(Error::class);
        (new Cart())->add(-1);
    }
}
it('adds', function () { // BAD
    add(1);
});
it('refuses', function () {
    add(-1);
})->throws(Error::class);
`,
  },
  'C#': {
    'Shop.Tests/CartTests.cs': `public class CartTests {
    [Fact]
    public void Adds() { // BAD
        new Cart().Add(1);
    }
    [Fact] public void Compares() => new Cart().Total.Should().Be(0);
    [TestCase(1, ExpectedResult = 1)] public int Returns(int n) { return Add(n); }
    [Fact] public void Saves() { store.Verify(s => s.Save(1)); }
}
`,
  },
};

test.each(Object.entries(CASES))('finds only the tests that cannot fail in %s', async (_, files) => {
  expect(await placesOf('empty-test', {}, files)).toEqual(marked(files));
});

test('leaves an old test alone, also when it moves', async () => {
  const old = 'def test_add():\n    add(1)\n';
  const after = {
    'tests/test_a.py': 'import os\n',
    'tests/test_b.py': `def test_new():\n    assert add(1)\n${old}`,
  };
  expect(
    await placesOf('empty-test', { 'tests/test_a.py': `import os\n${old}`, 'tests/test_b.py': '' }, after),
  ).toEqual([]);
});

test('a test that only the compiler judges is not empty', async () => {
  const files = {
    'a.test.ts': [
      "it('is a superset', () => {\n  const _published: Mine = null as unknown as Theirs;\n});",
      "it('infers', () => {\n  type Same = Equal<Mine, Theirs>;\n});",
      "it('adds', () => { // BAD\n  const cart: Cart = create();\n  cart.add(1);\n});\n",
    ].join('\n'),
    'a.test-d.ts': "it('takes a number', () => {\n  add(1);\n});\n",
  };
  expect(await placesOf('empty-test', {}, files)).toEqual(marked(files));
});
