#include "ui/teach/passage_field.h"

#include "ui/theme/comfort.h"
#include "ui/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace ql {

namespace {

/// So that a number which is cut and pasted stays one.
constexpr const char* markedWordsType = "application/x-queuelab-words";
constexpr QLatin1String tileScheme("number:");

/// Words and the names of numbers, in turn.
QStringList piecesOf(const QString& words) {
    return QString(words).replace(TypedText::numberEnd, TypedText::numberStart).split(TypedText::numberStart);
}

} // namespace

PassageField::PassageField(const QString& key, Shape shape, Values values)
    : shape_(shape), values_(std::move(values)),
      style_(shape == Shape::Heading ? TypedText::Style::Heading : TypedText::Style::Literal) {
    setObjectName("field." + key);
    setProperty("look", "passage");
    setAcceptRichText(false);
    setTabChangesFocus(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &PassageField::fitHeight);
    connect(this, &QTextEdit::textChanged, this, [this] {
        if (isBeingSet_) {
            return;
        }
        const QString passage = TypedText{wordsBetween(0, document()->characterCount()), style_}.toPassage();
        if (std::exchange(passage_, passage) != passage) {
            emit edited(passage);
        }
    });
    fitHeight();
}

void PassageField::setPassage(const QString& passage) {
    const QScopedValueRollback guard(isBeingSet_, true);
    const TypedText typed = TypedText::fromPassage(passage, shape_ == Shape::Heading);
    if (std::exchange(passage_, passage) != passage) {
        style_ = typed.style;
        clear();
        insertWords(typed.words);
        document()->clearUndoRedoStacks();
        return;
    }
    const QStringList pieces = piecesOf(typed.words);
    for (qsizetype index = 1; index < pieces.size(); index += 2) {
        paintTile(pieces[index]);
    }
    if (pieces.size() > 1) {
        document()->markContentsDirty(0, document()->characterCount());
    }
}

void PassageField::insertNumber(const QString& name) {
    insertWords(TypedText::number(name));
    setFocus();
}

void PassageField::keyPressEvent(QKeyEvent* event) {
    if (shape_ != Shape::Paragraphs && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        focusNextChild();
    } else {
        QTextEdit::keyPressEvent(event);
    }
}

void PassageField::focusInEvent(QFocusEvent* event) {
    QTextEdit::focusInEvent(event);
    emit focused();
}

QMimeData* PassageField::createMimeDataFromSelection() const {
    const QString words = wordsBetween(textCursor().selectionStart(), textCursor().selectionEnd());
    QStringList pieces = piecesOf(words);
    for (qsizetype index = 1; index < pieces.size(); index += 2) {
        pieces[index] = values_(pieces[index]);
    }
    auto* copied = new QMimeData;
    copied->setText(pieces.join(QString()));
    copied->setData(markedWordsType, words.toUtf8());
    return copied;
}

void PassageField::insertFromMimeData(const QMimeData* source) {
    QString words = source->hasFormat(markedWordsType) ? QString::fromUtf8(source->data(markedWordsType))
                                                       : TypedText::cleaned(source->text());
    insertWords(shape_ == Shape::Paragraphs ? words : words.replace(u'\n', u' '));
}

QString PassageField::wordsBetween(int start, int end) const {
    QString words;
    for (QTextBlock block = document()->findBlock(start); block.isValid() && block.position() <= end;
         block = block.next()) {
        words += block.position() > start ? "\n" : "";
        for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
            const QTextFragment fragment = piece.fragment();
            const int first = std::max(start - fragment.position(), 0);
            const QString text = fragment.text().mid(first, std::max(end - fragment.position() - first, 0));
            const QString name = fragment.charFormat().toImageFormat().name().mid(tileScheme.size());
            words += fragment.charFormat().isImageFormat() ? TypedText::number(name).repeated(text.size())
                                                           : TypedText::cleaned(text);
        }
    }
    return words;
}

void PassageField::insertWords(const QString& words) {
    QTextCursor cursor = textCursor();
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    bool isName = false;
    for (const QString& piece : piecesOf(words)) {
        if (!std::exchange(isName, !isName)) {
            cursor.insertText(piece, {});
            continue;
        }
        paintTile(piece);
        QTextImageFormat tile;
        tile.setName(tileScheme + piece);
        tile.setVerticalAlignment(QTextCharFormat::AlignBottom);
        cursor.insertImage(tile);
    }
    cursor.endEditBlock();
    setTextCursor(cursor);
}

void PassageField::paintTile(const QString& name) {
    const QFont font = appFont(zoomed(14), QFont::DemiBold);
    const QString value = values_(name);
    const QFontMetrics metrics(font);
    const QRect area(0, 0, metrics.horizontalAdvance(value) + zoomed(10), metrics.height());
    QImage tile(area.size() * devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied);
    tile.setDevicePixelRatio(devicePixelRatioF());
    tile.fill(Qt::transparent);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::current().accent.soft);
    painter.drawRoundedRect(area, 5, 5);
    painter.setPen(Theme::current().accent.strong);
    painter.setFont(font);
    painter.drawText(area, Qt::AlignCenter, value);
    painter.end();
    document()->addResource(QTextDocument::ImageResource, QUrl(tileScheme + name), tile);
}

void PassageField::fitHeight() {
    const int least = zoomed(shape_ == Shape::Paragraphs ? 90 : 32);
    setFixedHeight(
        std::max(least, qCeil(document()->size().height()) + contentsMargins().top() + contentsMargins().bottom()));
}

} // namespace ql
