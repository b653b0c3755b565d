#include "ui/text/python_text.h"

#include "ui/text/python_syntax_text.h"
#include "ui/text/text.h"

#include <QDir>
#include <QRegularExpression>

namespace ql {

namespace {

constexpr const char* installRedisOnDebian = "sudo apt install python3-redis";

QRegularExpressionMatch searchIn(const QString& text, const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption).match(text);
}

bool occursIn(const QString& text, const QString& pattern) {
    return searchIn(text, pattern).hasMatch();
}

/// The names that a message puts in quotes, from 0.
QString quotedName(const PythonError& error, int index = 0) {
    return error.message.section(u'\'', 2 * index + 1, 2 * index + 1);
}

QString missingSelfText(const QString& method) {
    return Text::tr("A method's first parameter must be self, as in def %1(self, …).").arg(method);
}

QString unknownNameText(const PythonError& error, const QString& code) {
    const QString name = quotedName(error);
    if (name == u"self") {
        const QString before = code.section(u'\n', 0, error.line - 1);
        const QString definition = before.mid(before.lastIndexOf(u"def "));
        if (const auto method = searchIn(definition, R"(^def +(\w+)\((?!\s*self\b))"); method.hasMatch()) {
            return missingSelfText(method.captured(1));
        }
    }
    const QString meant = Text::tr("Python does not know the name %1. Did you mean %2?");
    if (occursIn(code, QString(R"(\bself\.%1\b|\bdef +%1\(self\b)").arg(QRegularExpression::escape(name)))) {
        return meant.arg(name, "self." + name);
    }
    if (occursIn(name, "^(true|false|none|null)$")) {
        return meant.arg(name, name == u"null" ? QString("None") : name.front().toUpper() + name.sliced(1));
    }
    for (const auto& [names, statement] :
         {std::pair{"^(threading|collections|time|redis|os|sys|random|json|math)$", "import "},
          {"^(R?Lock|Condition|(Bounded)?Semaphore|Event|Thread)$", "from threading import "},
          {"^(deque|defaultdict)$", "from collections import "},
          {"^sleep$", "from time import "}}) {
        if (occursIn(name, names)) {
            return Text::tr("Python does not know the name %1. Add this line at the top: %2")
                .arg(name, statement + name);
        }
    }
    return Text::tr(
               "Python does not know the name %1. Check its spelling, and that it gets a value before this line runs.")
        .arg(name);
}

QString misspeltInitText(const QString& code) {
    const auto misspelt = searchIn(code, R"(\bdef +(_*init_*|__int__|__innit__|__Init__) *\()");
    return misspelt.hasMatch() && !occursIn(code, R"(\bdef +__init__\b)")
               ? Text::tr("Python never calls %1. Name it __init__, with two underscores on each side.")
                     .arg(misspelt.captured(1))
               : QString();
}

/// A TypeError or an AttributeError: which of the two a mistake raises depends on Python's version.
QString misusedValueText(const PythonError& error, const QString& code) {
    const QString& message = error.message;
    if (occursIn(message, "^__(enter|exit)__$|context manager protocol")) {
        return Text::tr("with needs a lock, and this is not one. Make it once in __init__, with brackets, as in "
                        "self.lock = threading.Lock(), and write with self.lock:");
    }
    if (occursIn(message, "^'str' object has no attribute 'decode'")) {
        return Text::tr("This is a string already, so leave out decode().");
    }
    if (occursIn(message, "^'Redis' object has no attribute '[A-Z]")) {
        return Text::tr("In Python, the commands of Redis are written in lower case.");
    }
    if (occursIn(message, "^'NoneType' object (has no|is not (subscr|iter))|non-iterable NoneType")) {
        return Text::tr("A value here is None, so nothing can be taken from it. A function without return gives None, "
                        "and so does a Redis pop that finds nothing.");
    }
    if (occursIn(message, "'(builtin_function_or_method|method|function|type)'|^unbound method|^descriptor '|"
                          "required positional arguments?: 'self'")) {
        return Text::tr("A function or class is used here without being called. Is () missing after its name, here or "
                        "where you stored it?");
    }
    if (occursIn(message, R"(^can only concatenate str \(not .(int|float)|for \+=?: '(int|float)' and 'str')")) {
        return Text::tr("+ cannot join a text and a number. Turn the number into text with str(…), or the text into a "
                        "number with int(…).");
    }
    if (message == u"'list' object has no attribute 'popleft'") {
        return Text::tr("A list has no popleft(). Use pop(0), or make it a collections.deque.");
    }
    if (occursIn(message, R"(^(deque\.)?pop\(\) takes no arguments)")) {
        return Text::tr("A deque's pop() takes no position. Use popleft() for its first item.");
    }
    if (const auto call = searchIn(message, R"((\w+)\(\) takes (\d+) positional arguments? but (\d+))");
        call.hasMatch() && call.captured(3).toInt() == call.captured(2).toInt() + 1 &&
        occursIn(code, QString(R"([ \t]def +%1\((?!\s*self\b))").arg(call.captured(1)))) {
        return missingSelfText(call.captured(1));
    }
    if (occursIn(message, R"(^\w+\(\) takes no arguments$)")) {
        return misspeltInitText(code);
    }
    if (!occursIn(message, "^(module |type object )?'[^']+' (object )?has no attribute '")) {
        return {};
    }
    const QString owner = quotedName(error);
    if (!occursIn(code, QString(R"(\bclass +%1\b)").arg(QRegularExpression::escape(owner)))) {
        return Text::tr("%1 has nothing named %2. Check the spelling, capital letters too.")
            .arg(owner, quotedName(error, 1));
    }
    const QString misspelt = misspeltInitText(code);
    return misspelt.isEmpty()
               ? Text::tr(
                     "This %1 has no %2. Check the spelling, and that the class defines it or __init__ sets self.%2.")
                     .arg(owner, quotedName(error, 1))
               : misspelt;
}

QString threadingErrorText(const QString& message) {
    if (const auto call = searchIn(message, "^cannot (wait|notify) on un-acquired lock"); call.hasMatch()) {
        return Text::tr("%1() works only while the thread holds the condition's lock. Call it inside a with block on "
                        "that condition.")
            .arg(call.captured(1));
    }
    if (occursIn(message, "release (unlocked|un-acquired) lock")) {
        return Text::tr("A lock is released that is not held. Each release() needs an acquire() before it, and a with "
                        "block does both by itself.");
    }
    if (message == u"Semaphore released too many times") {
        return Text::tr(
            "The semaphore is released more often than it was acquired. Give back each permit exactly once.");
    }
    return message == u"can't start new thread"
               ? Text::tr("The program has started too many threads. Does it start them in an endless loop?")
               : QString();
}

QString missingModuleText(const QString& name) {
    return name == u"redis"
               ? Text::tr("This Python lacks the redis package. Install it with %1, or on Debian with %2.")
                     .arg("pip install redis", installRedisOnDebian)
               : Text::tr("Python finds no module named %1. Check the spelling, capital letters too.").arg(name);
}

/// Empty if there is no explanation.
QString explanationOf(PythonError& error, const QString& code) {
    const QString& type = error.type;
    const bool namesSomething = !quotedName(error).isEmpty();
    if (type == u"SyntaxError" || type == u"IndentationError" || type == u"TabError") {
        return pythonSyntaxText(error, code);
    }
    if (type == u"TypeError" || type == u"AttributeError") {
        return misusedValueText(error, code);
    }
    if (type == u"RuntimeError" || type == u"ValueError") {
        return threadingErrorText(error.message);
    }
    if (type == u"NameError" && namesSomething) {
        return unknownNameText(error, code);
    }
    if (type == u"UnboundLocalError" && namesSomething) {
        return Text::tr("The local variable %1 has no value yet. Give it one on every path to this line, or write "
                        "self.%1 if the object should keep it.")
            .arg(quotedName(error));
    }
    if (type == u"ModuleNotFoundError" && namesSomething) {
        return missingModuleText(quotedName(error));
    }
    if (type == u"IndexError" && occursIn(error.message, "^pop from (an )?empty")) {
        return Text::tr("The list or deque is empty, so there is nothing to pop. Make sure that it holds something at "
                        "the very moment when you take from it.");
    }
    if (type == u"IndexError" && error.message.endsWith(u"index out of range")) {
        return Text::tr("There is no item at this position. Positions start at 0, and an empty list has none.");
    }
    if (type == u"EOFError" && error.message.contains(u"reading a line")) {
        return Text::tr("input() cannot read anything here. Put the value into the code.");
    }
    if (type == u"ConnectionError" && error.message.contains(u"connecting to") && !code.contains(u"REDIS_URL")) {
        return Text::tr("No Redis server answers there. To reach the one of this step, write: %1")
            .arg(R"(redis.from_url(os.environ["REDIS_URL"]))");
    }
    if (type == u"KeyError" && !error.message.isEmpty() && !occursIn(error.message, "empty set|is empty")) {
        return Text::tr("The key %1 is not in the dictionary or set. Test for it with in first.").arg(error.message);
    }
    const QHash<QString, QString> byType{
        {"RecursionError", Text::tr("A function calls itself again and again, without end. Did you mean to call "
                                    "another one of the same name?")},
        {"MemoryError",
         Text::tr("The program wants more memory than it may have. Is something huge, or growing without end?")},
        {"SystemExit", Text::tr("exit() ends the whole program here. To leave only a function, use return.")},
        {"NotImplementedError",
         Text::tr("This part is not written yet. Put your own code in place of raise NotImplementedError.")},
        {"ZeroDivisionError", Text::tr("A number is divided by zero. Test the divisor first.")}};
    return byType.value(type);
}

} // namespace

QString pythonErrorText(const PythonError& error, const QString& code) {
    constexpr qsizetype mostQuoted = 300;
    PythonError shown = error;
    if (shown.message.size() > mostQuoted) {
        shown.message = shown.message.first(mostQuoted) + u'…';
    }
    QString text = explanationOf(shown, code);
    if (text.isEmpty()) {
        text = Text::tr("Python reports an error: %1")
                   .arg(shown.message.isEmpty() ? shown.type : shown.type + ": " + shown.message);
    }
    return shown.line > 0 ? Text::tr("Line %1: %2").arg(QString::number(shown.line), text) : text;
}

int pythonErrorLine(const PythonError& error, const QString& code) {
    PythonError moved = error;
    explanationOf(moved, code);
    return moved.line;
}

QString pythonLackText(const Python& python) {
    const QString program = QDir::toNativeSeparators(python.program);
    switch (python.lack) {
    case Python::Lack::Nothing:
        break;
    case Python::Lack::AnyPython:
        return program.isEmpty() ? Text::tr("Python %1 or newer was not found. Get it from python.org, or on Debian "
                                            "with: sudo apt install python3")
                                       .arg(Python::oldestVersion)
                                 : Text::tr("QUEUELAB_PYTHON names %1, which does not start as a Python.").arg(program);
    case Python::Lack::NewerPython:
        return Text::tr("Python %1 (%2) is too old. Get %3 or newer from python.org.")
            .arg(python.version, program, Python::oldestVersion);
    case Python::Lack::RedisPackage:
        return Text::tr("Python %1 lacks the redis package. Install it with %2, or on Debian with %3.")
            .arg(python.version, (program.contains(u' ') ? u'"' + program + u'"' : program) + " -m pip install redis",
                 installRedisOnDebian);
    }
    return {};
}

} // namespace ql
