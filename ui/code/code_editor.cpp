#include "ui/code/code_editor.h"

#include "ui/code/python_highlighter.h"
#include "ui/events/on_event.h"
#include "ui/text/text.h"

#include <QKeyEvent>
#include <QLocale>
#include <QMimeData>
#include <QRegularExpression>
#include <QTextBlock>

#include <algorithm>
#include <limits>

namespace ql {

namespace {

constexpr qsizetype oneIndent = CodeEditor::indentWidth;

qsizetype indentOf(const QString& line) {
    return std::ranges::find_if(line, [](QChar letter) { return letter != u' ' && letter != u'\t'; }) - line.begin();
}

qsizetype spacesToNextStop(qsizetype column) {
    return oneIndent - column % oneIndent;
}

qsizetype spacesToLastStop(qsizetype column) {
    return column == 0 ? 0 : (column - 1) % oneIndent + 1;
}

/// Only tabs that indent become spaces: one in a string is data.
QString withCleanWhitespace(const QString& text) {
    static const QRegularExpression lineEnd(R"(\r\n?|[\n\x{2028}\x{2029}])");
    QStringList lines = text.split(lineEnd);
    for (QString& line : lines) {
        const qsizetype indent = indentOf(line);
        qsizetype column = 0;
        for (const QChar letter : QStringView(line).first(indent)) {
            column += letter == u'\t' ? spacesToNextStop(column) : 1;
        }
        line.replace(0, indent, QString(column, u' '));
    }
    return lines.join(u'\n');
}

void indentLines(QStringList& lines) {
    for (QString& line : lines) {
        line.prepend(QString(line.isEmpty() ? 0 : oneIndent, u' '));
    }
}

void unindentLines(QStringList& lines) {
    for (QString& line : lines) {
        line.remove(0, line.startsWith(u'\t') ? 1 : std::min(indentOf(line), oneIndent));
    }
}

void toggleComments(QStringList& lines) {
    qsizetype column = std::numeric_limits<qsizetype>::max();
    bool areComments = true;
    for (const QString& line : lines) {
        if (const qsizetype indent = indentOf(line); indent < line.size()) {
            column = std::min(column, indent);
            areComments = areComments && line[indent] == u'#';
        }
    }
    for (QString& line : lines) {
        const qsizetype indent = indentOf(line);
        if (indent < line.size() && areComments) {
            line.remove(indent, line.mid(indent, 2) == u"# " ? 2 : 1);
        } else if (indent < line.size()) {
            line.insert(column, u"# ");
        }
    }
}

qsizetype selectedLength(const QTextCursor& cursor) {
    return cursor.selectionEnd() - cursor.selectionStart();
}

bool isEnterKey(const QKeyEvent& key) {
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

/// At the line's first word, or from there at its very start.
QTextCursor atLineStart(QTextCursor cursor, bool selects) {
    const int indent = static_cast<int>(indentOf(cursor.block().text()));
    cursor.setPosition(cursor.block().position() + (cursor.positionInBlock() == indent ? 0 : indent),
                       selects ? QTextCursor::KeepAnchor : QTextCursor::MoveAnchor);
    return cursor;
}

} // namespace

CodeEditor::CodeEditor(QWidget* parent) : QPlainTextEdit(parent), gutter_(new QWidget(this)) {
    setProperty("look", "code");
    setFont(codeFont(13));
    setLineWrapMode(NoWrap);
    setInputMethodHints(Qt::ImhMultiLine | Qt::ImhNoAutoUppercase);
    const auto name = [this] {
        setAccessibleName(Text::tr("Python code"));
        setAccessibleDescription(Text::tr("Tab indents. To leave the editor, press Escape and then Tab."));
    };
    name();
    onEvent(this, QEvent::LanguageChange, name);
    auto* highlighter = new PythonHighlighter(document());
    highlighter->rehighlight(); // Else it ignores edits until the event loop has run.
    onEvent(this, QEvent::StyleChange, [highlighter] { highlighter->rehighlight(); });
    setUpMarks();
}

QString CodeEditor::code() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

void CodeEditor::replaceCode(const QString& text) {
    if (text == code() || !admits(text.size() - (document()->characterCount() - 1))) {
        return;
    }
    QTextCursor cursor(document());
    cursor.select(QTextCursor::Document);
    cursor.insertText(text);
    moveCursor(QTextCursor::Start);
}

bool CodeEditor::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && !isReadOnly()) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        const bool isPlain = !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
        if (isPlain && (key.key() < Qt::Key_F1 || key.key() > Qt::Key_F35)) {
            event->accept();
            return true;
        }
    } else if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        tabLeaves_ = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
    }
    return QPlainTextEdit::event(event);
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isBack = key == Qt::Key_Backtab || event->modifiers().testFlag(Qt::ShiftModifier);
    if ((key == Qt::Key_Tab || key == Qt::Key_Backtab) && (tabLeaves_ || isReadOnly())) {
        QWidget::focusNextPrevChild(!isBack); // NOLINT(bugprone-parent-virtual-call): an editor's own refuses.
        return;
    }
    if (key != Qt::Key_Shift) {
        tabLeaves_ = key == Qt::Key_Escape;
    }
    if (isEnterKey(*event) && event->modifiers().testFlag(Qt::ControlModifier)) {
        if (!event->isAutoRepeat()) {
            emit(isBack ? checkWanted() : runWanted());
        }
    } else if (isReadOnly() || !edit(*event)) {
        QPlainTextEdit::keyPressEvent(event);
    }
}

/// Whether the key is dealt with.
bool CodeEditor::edit(const QKeyEvent& key) {
    const QTextCursor cursor = textCursor();
    const bool hasControl = key.modifiers().testFlag(Qt::ControlModifier);
    if (isEnterKey(key)) {
        breakLine();
    } else if (key.key() == Qt::Key_Backtab || (key.key() == Qt::Key_Tab && key.modifiers() == Qt::ShiftModifier)) {
        changeLines(unindentLines);
    } else if (key.key() == Qt::Key_Tab && cursor.hasSelection()) {
        changeLines(indentLines);
    } else if (key.key() == Qt::Key_Tab) {
        insert(QString(spacesToNextStop(cursor.positionInBlock()), u' '));
    } else if (key.key() == Qt::Key_Slash && hasControl && !key.modifiers().testFlag(Qt::AltModifier)) {
        changeLines(toggleComments); // With Alt too, it is AltGr on Windows.
    } else if (key.key() == Qt::Key_Home && !hasControl) {
        setTextCursor(atLineStart(cursor, key.modifiers().testFlag(Qt::ShiftModifier)));
    } else if (key.key() == Qt::Key_Backspace) {
        return !hasControl && eraseIndent();
    } else if (key.key() != Qt::Key_Escape) {
        const bool types = !key.text().isEmpty() && key.text().front().isPrint() && !hasControl;
        return types && !admits(key.text().size() - selectedLength(cursor));
    }
    return true;
}

void CodeEditor::inputMethodEvent(QInputMethodEvent* event) {
    const qsizetype growth = event->commitString().size() - event->replacementLength() - selectedLength(textCursor());
    QInputMethodEvent nothing;
    QPlainTextEdit::inputMethodEvent(admits(growth) ? event : &nothing);
}

void CodeEditor::insertFromMimeData(const QMimeData* source) {
    const QString text = source->text();
    // Asked before the cleaning too, which would take long over a huge paste. It halves the length at most.
    if (!isReadOnly() && !text.isEmpty() && admits(text.size() / 2 - selectedLength(textCursor()))) {
        insert(withCleanWhitespace(text));
    }
}

bool CodeEditor::admits(qsizetype growth) {
    if (growth <= 0 || document()->characterCount() - 1 + growth <= mostCharacters) {
        return true;
    }
    emit refused(Text::tr("The code would be longer than %1 characters, so nothing was changed.")
                     .arg(QLocale().toString(mostCharacters)));
    return false;
}

void CodeEditor::insert(const QString& text) {
    if (admits(text.size() - selectedLength(textCursor()))) {
        insertPlainText(text);
        ensureCursorVisible();
    }
}

/// Changes the starts of the lines that the selection touches, as one edit.
void CodeEditor::changeLines(const std::function<void(QStringList& lines)>& change) {
    QTextCursor cursor = textCursor();
    const bool hadSelection = cursor.hasSelection();
    const int toLineEnd = cursor.block().length() - 1 - cursor.positionInBlock();
    const int start = document()->findBlock(cursor.selectionStart()).position();
    const QTextBlock last = document()->findBlock(cursor.selectionEnd() - (hadSelection ? 1 : 0));
    cursor.setPosition(start);
    cursor.setPosition(last.position() + last.length() - 1, QTextCursor::KeepAnchor);

    const QString before = cursor.selectedText();
    QStringList lines = before.split(QChar::ParagraphSeparator);
    change(lines);
    const QString after = lines.join(QChar::ParagraphSeparator);
    if (after == before || !admits(after.size() - before.size())) {
        return;
    }
    cursor.insertText(after);
    const int end = cursor.position();
    cursor.setPosition(hadSelection ? start : std::max(start, end - toLineEnd));
    if (hadSelection) {
        cursor.setPosition(end, QTextCursor::KeepAnchor);
    }
    setTextCursor(cursor);
}

void CodeEditor::breakLine() {
    static const QRegularExpression endsABlock(R"(^(return|pass|break|continue|raise)\b)");
    const QTextBlock line = document()->findBlock(textCursor().selectionStart());
    const QString before = line.text().left(textCursor().selectionStart() - line.position());
    OpenString open = PythonHighlighter::openAtStartOf(line);
    const QString statement = withoutProse(before, open).trimmed();
    const auto count = [&statement](QStringView letters) {
        return std::ranges::count_if(statement, [letters](QChar letter) { return letters.contains(letter); });
    };
    QString indent = withCleanWhitespace(before.left(indentOf(before)));
    if (statement.endsWith(u':') || statement.endsWith(u'\\') || count(u"([{") > count(u")]}")) {
        indent += QString(oneIndent, u' ');
    } else if (statement.contains(endsABlock) && open == OpenString::None && textCursor().atBlockEnd()) {
        indent.chop(spacesToLastStop(indent.size()));
    }
    insert(u'\n' + indent);
}

bool CodeEditor::eraseIndent() {
    QTextCursor cursor = textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    if (cursor.hasSelection() || before.isEmpty() || before.count(u' ') != before.size()) {
        return false;
    }
    cursor.setPosition(cursor.position() - static_cast<int>(spacesToLastStop(before.size())), QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    setTextCursor(cursor);
    return true;
}

} // namespace ql
