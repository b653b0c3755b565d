#include "ui/code/code_editor.h"
#include "ui/events/on_event.h"
#include "ui/theme/projection.h"

#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>

namespace ql {

namespace {

/// "T1" for "Taxi 1".
QString abbreviatedLabel(const QString& label) {
    qsizetype start = label.size();
    while (start > 0 && label[start - 1].isDigit()) {
        --start;
    }
    return start == 0 ? label : label.left(1) + label.sliced(start);
}

} // namespace

void CodeEditor::setUpMarks() {
    gutter_->installEventFilter(this);
    placeGutter();
    onEvent(this, QEvent::FontChange, [this] { placeGutter(); });
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
    const auto redraw = [this] {
        viewport()->update();
        gutter_->update();
    };
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this, redraw] {
        tabLeaves_ = false;
        redraw();
    });
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, this, redraw); // Markers keep to the visible part.
    connect(this, &QPlainTextEdit::textChanged, this, [this, redraw] {
        if ((errorLine_ != 0 || !markers_.isEmpty()) && code() != markedCode_) {
            errorLine_ = 0;
            markers_.clear();
            redraw();
        }
    });
}

void CodeEditor::setErrorLine(int line) {
    errorLine_ = std::clamp(line, 0, blockCount());
    reveal(errorLine_);
}

void CodeEditor::setMarkers(const QList<Marker>& shown) {
    markers_ = shown;
    const auto current = std::ranges::find_if(shown, &Marker::isCurrent);
    reveal(current == shown.end() ? 0 : current->line);
}

/// Shows the marks, and scrolls to the line if there is one. The cursor stays where it is.
void CodeEditor::reveal(int line) {
    markedCode_ = code();
    if (line > 0) {
        const int rows = std::max(viewport()->height() / fontMetrics().lineSpacing(), 1);
        const int context = std::min(2, (rows - 1) / 2);
        QScrollBar& bar = *verticalScrollBar();
        bar.setValue(std::clamp(bar.value(), line + context - rows, line - 1 - context));
    }
    viewport()->update();
    gutter_->update();
}

void CodeEditor::placeGutter() {
    const int digit = fontMetrics().horizontalAdvance(u'0');
    const int gutterWidth = digit * (std::max(static_cast<int>(QString::number(blockCount()).size()), 2) + 1);
    if (viewportMargins().left() != gutterWidth) {
        setViewportMargins(gutterWidth, 0, 0, 0);
        setTabStopDistance(digit * indentWidth);
    }
    gutter_->setGeometry(viewport()->x() - gutterWidth, viewport()->y(), gutterWidth, viewport()->height());
}

void CodeEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Paint && watched == gutter_) {
        paintGutter();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEditor::forEachVisibleLine(const std::function<void(const QTextBlock& line, const QRectF& row)>& visit) const {
    for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
        const double top = blockBoundingGeometry(line).top() + contentOffset().y();
        if (top > viewport()->height()) {
            break;
        }
        visit(line, QRectF(0, top, viewport()->width(), line.layout()->boundingRect().height()));
    }
}

Tone CodeEditor::toneOf(const QTextBlock& line) const {
    const Theme& theme = Theme::current();
    const int number = line.blockNumber() + 1;
    if (number == errorLine_) {
        return theme.bad;
    }
    for (const Marker& marker : markers_) {
        if (marker.isCurrent && marker.line == number) {
            return marker.tone;
        }
    }
    return hasFocus() && !isReadOnly() && line == textCursor().block() ? Tone{theme.text, theme.sunken} : Tone{};
}

void CodeEditor::paintGutter() {
    QPainter painter(gutter_);
    painter.setFont(font());
    forEachVisibleLine([&](const QTextBlock& line, QRectF row) {
        const Tone tone = toneOf(line);
        const bool isError = line.blockNumber() + 1 == errorLine_;
        row.setWidth(gutter_->width());
        painter.setPen(Theme::current().muted);
        if (tone.soft.isValid()) {
            painter.fillRect(row, isError ? tone.strong : tone.soft);
            painter.setPen(isError ? Theme::current().onStrong : tone.strong);
        }
        const QString number = QString::number(line.blockNumber() + 1);
        const int digit = fontMetrics().horizontalAdvance(u'0');
        // On the code's own baseline, which Chinese text lowers.
        const double ascent =
            line.layout()->lineCount() > 0 ? line.layout()->lineAt(0).ascent() : fontMetrics().ascent();
        painter.drawText(QPointF(row.right() - digit * (static_cast<double>(number.size()) + 0.6), row.top() + ascent),
                         number);
    });
}

void CodeEditor::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    forEachVisibleLine([&](const QTextBlock& line, const QRectF& row) {
        if (const QColor tint = toneOf(line).soft; tint.isValid()) {
            painter.fillRect(row, tint);
        }
    });
    painter.end();
    QPlainTextEdit::paintEvent(event);
    painter.begin(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(appFont(std::max(zoomed(11), smallestTypeOf(*this)), QFont::DemiBold));
    forEachVisibleLine([&](const QTextBlock& line, const QRectF& row) { paintMarkers(painter, line, row); });
}

void CodeEditor::paintMarkers(QPainter& painter, const QTextBlock& line, const QRectF& row) const {
    QList<Marker> here = markers_;
    here.removeIf([&line](const Marker& marker) { return marker.line != line.blockNumber() + 1; });
    if (here.isEmpty() || line.layout()->lineCount() == 0) {
        return;
    }
    const double gap = zoomed(3);
    const auto widthOf = [&](const Marker& marker) {
        return painter.fontMetrics().horizontalAdvance(marker.label) + 4 * gap;
    };
    const auto lastStart = [&] {
        double start = row.right();
        for (const Marker& marker : here) {
            start -= widthOf(marker) + gap;
        }
        return start;
    };
    const double endOfCode = contentOffset().x() + line.layout()->lineAt(0).naturalTextRect().right();
    for (const bool isCurrent : {false, true}) { // Labels give way before code does, and the current one last.
        if (lastStart() < endOfCode + gap) {
            for (Marker& marker : here) {
                marker.label = marker.isCurrent == isCurrent ? abbreviatedLabel(marker.label) : marker.label;
            }
        }
    }
    double x = std::max(std::min(endOfCode + 4 * gap, lastStart()), 0.0);
    for (const Marker& marker : here) {
        const QRectF pill(x, row.top() + 0.5, widthOf(marker), row.height() - 1);
        painter.setPen(marker.tone.strong);
        painter.setBrush(marker.isCurrent ? marker.tone.strong : marker.tone.soft);
        painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
        painter.setPen(marker.isCurrent ? Theme::current().onStrong : marker.tone.strong);
        painter.drawText(pill, Qt::AlignCenter | Qt::TextDontClip, marker.label);
        x = pill.right() + gap;
    }
}

} // namespace ql
