#include "core/course/python_run.h"
#include "tests/support/suite.h"
#include "ui/text/python_text.h"

#include <QSignalSpy>

namespace ql::test {

/// Each mistake is really made. Python's messages differ by version, which QUEUELAB_PYTHON chooses.
class PythonErrorsTest : public QObject {
    Q_OBJECT

    struct Mistake {
        const char* code;
        int line;
        const char* words;
    };

    static void expect(std::initializer_list<Mistake> mistakes) {
        QStringList wrong;
        for (const auto& [code, line, words] : mistakes) {
            const auto run = std::make_unique<PythonRun>(code, PythonRun::usualTimeLimit);
            QVERIFY(QSignalSpy(run.get(), &PythonRun::ended).wait(60'000));
            const PythonError error = run->error().value_or(PythonError{"No error", {}});
            const QString text = pythonErrorText(error, code);
            if (!text.startsWith(QString("Line %1: ").arg(line)) || !text.contains(words) ||
                pythonErrorLine(error, code) != line) {
                wrong << QString(code) + "\n  Python: " + error.message + "\n  We: " + text;
            }
        }
        QVERIFY2(wrong.isEmpty(), qUtf8Printable(wrong.join(u'\n')));
    }

private slots:
    void charactersOfOtherKeyboards() {
        expect({{"a = 1\nprint（a）", 2,
                 "（ is a full-width character, which Python cannot read. Switch your input "
                 "method to English and type ( instead."},
                {"print(1）", 1, "type ) instead"},
                {"a = [1，2]", 1, "type , instead"},
                {"print('好，', 'a'，'b')", 1, "type , instead"},
                {"a = 2\nif a > 1：\n    pass", 2, "type : instead"},
                {"def f()：\n    pass", 1, "type : instead"},
                {"a = 【1】", 1, "type [ instead"},
                {"a = []\na。append(1)", 2, "type . instead"},
                {"a ＝ 1", 1, "type = instead"},
                {"a = １", 1, "type 1 instead"},
                {"a = 1２", 1, "type 2 instead"},
                {"print(“a”)", 1, "“ is a typographic quote, which Python cannot read. Type the straight quote \""},
                {"print(„a“)", 1, "„ is a typographic quote"},
                {"print(‘a’)", 1, "straight quote '"},
                {"print(\"a”)", 1, "” is a typographic quote"},
                {"print('a’)", 1, "’ is a typographic quote"},
                {"a = 3 – 1", 1, "Python cannot read the character –. Type - instead."},
                {"a =\u00A01", 1, "no-break space"},
                {"if True:\n\u3000\u3000pass", 2, "full-width space"},
                {"a\u200B = 1", 1, "invisible character here (U+200B)"},
                {"a = 5 €", 1, "€ may only stand in a string"},
                {"příliš = '（'  # ，\nif příliš == '“'\n    pass", 2, "A colon is missing"}});
    }

    void syntax() {
        expect({{"while True\n    pass", 1, "begins with while"},
                {"def f(a, b=1)\n    pass", 1, "begins with def"},
                {"a = 1\nif a = 1:\n    pass", 2, "write =="},
                {"if 1:\n    pass\nelse if 2:\n    pass", 3, "elif"},
                {"a = [1,\nb = 2\nprint(b)", 1, "[ is never closed. Add the missing ]"},
                {"a = 1\nprint(len('a')\n", 2, "( is never closed"},
                {"print(1))", 1, ") has no opening bracket"},
                {"print([1)", 1, ") has no opening bracket"},
                {"print('a)\nb = 1", 1, "string is not closed"},
                {"a = 1\nb = '''x\ny\nz", 2, "string is not closed"},
                {"if True:\npass", 2, "an indented line must follow"},
                {"a = 1\n  b = 2", 2, "indented too far"},
                {"if True:\n    a = 1\n  b = 2", 3, "matches no block"},
                {"if True:\n        a = 1\n\tb = 2", 3, "tabs and spaces"},
                {"print 'a'", 1, "print(…)"},
                {"a = 1\nreturn a", 2, "Python says: 'return' outside function"}});
    }

    void namesAndObjects() {
        expect({{"print(quue)", 1, "does not know the name quue. Check its spelling"},
                {"a = true", 1, "Did you mean True?"},
                {"a = deque()", 1, "from collections import deque"},
                {"time.sleep(1)", 1, "import time"},
                {"import treading", 1, "no module named treading"},
                {"class Q:\n    def __init__(self): self.orders = []\n    def f(self): orders.pop()\nQ().f()", 3,
                 "Did you mean self.orders?"},
                {"class Q:\n    def push(order): pass\nQ().push(1)", 3, "def push(self, …)"},
                {"class Q:\n    def size(me): return self.n\nQ().size()", 2, "def size(self, …)"},
                {"class Q:\n    def _init_(self): self.n = 1\nQ().n", 3, "never calls _init_"},
                {"class Q:\n    def init(self, n): pass\nQ(1)", 3, "never calls init"},
                {"class Q: pass\nQ().orders", 2, "This Q has no orders"},
                {"[].push(1)", 1, "list has nothing named push"},
                {"[].popleft()", 1, "Use pop(0)"},
                {"import collections\ncollections.deque([1]).pop(0)", 2, "Use popleft()"},
                {"import collections\nq = collections.deque\nq.append(1)", 3, "Is () missing"},
                {"q = [1]\nq.pop[0]", 2, "Is () missing"},
                {"key, order = None", 1, "is None"},
                {"n = 0\ndef f():\n    n += 1\nf()", 3, "local variable n has no value"},
                {"print('Order ' + 7001)", 1, "str(…)"}});
    }

    void tooMuchMemory() { expect({{"'x' * 3 * 10**9", 1, "more memory"}}); }

    void queuesAndThreads() {
        expect({{"[].pop(0)", 1, "nothing to pop"},
                {"import collections\ncollections.deque().popleft()", 2, "nothing to pop"},
                {"[1][1]", 1, "no item at this position"},
                {"[1].pop(7001)", 1, "no item at this position"},
                {"{}['a']", 1, "The key 'a'"},
                {"import threading\nwith threading.Lock: pass", 2, "with needs a lock"},
                {"import threading\nthreading.Condition().wait()", 2, "wait() works only while"},
                {"import threading\nthreading.Condition().notify()", 2, "notify() works only while"},
                {"import threading\nthreading.Lock().release()", 2, "not held"},
                {"import threading\nthreading.RLock().release()", 2, "not held"},
                {"import threading\nthreading.BoundedSemaphore().release()", 2, "released more often"},
                {"def f(): f()\nf()", 1, "calls itself"},
                {"input()", 1, "input() cannot read"},
                {"import pickle\npickle.loads(b'')", 2, "EOFError: "},
                {"raise ConnectionError('Error 111 connecting to localhost:6379.')", 1, "REDIS_URL"},
                {"1 / 0", 1, "divided by zero"},
                {"raise ValueError('%1 <b>' + 'x' * 999)", 1, "ValueError: %1 <b>xxx"}});
    }
};

const bool pythonErrorsTest = registered<PythonErrorsTest>();

} // namespace ql::test

#include "python_errors_test.moc"
