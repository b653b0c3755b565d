#include "ui/course/table_form.h"

#include "ui/events/on_event.h"
#include "ui/text/feedback.h"
#include "ui/text/text.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/wrapping_combo_box.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QScrollArea>

namespace ql {

namespace {

/// A mark shows by shape as well as by colour.
std::pair<const char*, QIcon> appearanceOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Right:
        return {"right", icon(Glyph::Tick)};
    case Verdict::Wrong:
        return {"wrong", icon(Glyph::Cross)};
    case Verdict::FollowsOn:
        return {"partly", icon(Glyph::Follows)};
    case Verdict::Unanswered:
        return {"partly", {}};
    default:
        return {"partly", icon(Glyph::Dots)};
    }
}

void scrollTo(QWidget& shown) {
    for (QWidget* around = &shown; around != nullptr; around = around->parentWidget()) {
        if (auto* scroller = qobject_cast<QScrollArea*>(around)) {
            scroller->ensureWidgetVisible(&shown);
        }
    }
}

QLabel* givenLabel(const Cell& cell, bool isFirst, const QString& words) {
    const bool isText = cell.kind == Cell::Kind::Text;
    QLabel* given = parts::paragraph(isFirst ? "strong" : "");
    given->setContentsMargins(!isFirst && isText ? 9 : 0, 0, 0, 0);
    given->setText(words);
    given->setAlignment(isText ? Qt::AlignVCenter : Qt::AlignCenter);
    return given;
}

} // namespace

TableForm::TableForm(StepSession& session, const Table& table) : session_(session), columns_(table.columns.size()) {
    const StepTexts& texts = session.texts();
    auto* grid = parts::layOut<QGridLayout>(this, 0, 5);
    for (int column = 0; column < table.columns.size(); ++column) {
        QLabel* heading = parts::paragraph("columnHeading");
        heading->setText(texts("column." + table.columns[column]));
        heading->setAlignment(Qt::AlignCenter);
        grid->addWidget(heading, 0, column);
    }

    int line = 0;
    for (const Row& row : table.rows) {
        line += 2; // Each row has a second line, for a model answer.
        for (int column = 0; column < std::ssize(row.cells); ++column) {
            const Cell& cell = row.cells[static_cast<std::size_t>(column)];
            if (!cell.isAsked()) {
                grid->addWidget(givenLabel(cell, column == 0, keyText(cell, row, texts)), line, column);
                grid->setColumnStretch(column,
                                       std::max(grid->columnStretch(column), cell.kind == Cell::Kind::Figure ? 1 : 0));
                continue;
            }
            addField(*grid, cell, line, column,
                     rowName(table, row, texts) + ", " + texts("column." + table.columns[column]));
        }
    }
    if (session.step().playsItsTable()) {
        followTheStage(*grid, table);
    }
    if (table.columns.size() == 2) {
        grid->setColumnStretch(0, 4);
    }
    connect(&session, &StepSession::changed, this, &TableForm::showMarks);
    showMarks();
}

void TableForm::addField(QGridLayout& grid, const Cell& cell, int line, int column, const QString& name) {
    Field& field = fields_.emplace_back(Field{cell.id, line / 2, column});
    field.editor = makeEditor(cell, field);
    field.editor->setObjectName(cell.id);
    field.editor->setAccessibleName(name);
    field.editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field.editor->setMinimumWidth(zoomed(cell.kind == Cell::Kind::Choice && columns_ <= 4 ? 112 : 84));
    field.editor->installEventFilter(this);
    grid.addWidget(field.editor, line, column);
    grid.setColumnStretch(column, cell.kind == Cell::Kind::Choice ? 3 : 2);
    if (cell.kind == Cell::Kind::Free) {
        field.judge = makeJudge(cell);
        grid.addWidget(field.judge, line + 1, 0, 1, -1);
    }
}

QWidget* TableForm::makeEditor(const Cell& cell, Field& field) {
    const QString answer = session_.record().answers.value(cell.id);
    if (cell.kind == Cell::Kind::Choice) {
        auto* list = new WrappingComboBox;
        list->setPlaceholderText(Text::tr("Choose…"));
        for (const QString& option : cell.options) {
            list->addItem(session_.texts()(option), option);
        }
        list->setCurrentIndex(list->findData(answer));
        list->view()->setMinimumWidth(list->view()->sizeHintForColumn(0) + 24);
        connect(list, &QComboBox::currentIndexChanged, this,
                [this, list, id = cell.id] { session_.setAnswers({{id, list->currentData().toString()}}); });
        return list;
    }
    auto* line = new QLineEdit(answer);
    line->setMaxLength(500);
    line->setAlignment(cell.kind == Cell::Kind::Number ? Qt::AlignCenter : Qt::AlignLeft);
    line->setCursorPosition(0);
    field.sign = line->addAction(QIcon(), QLineEdit::TrailingPosition);
    connect(line, &QLineEdit::textEdited, this,
            [this, id = cell.id](const QString& text) { session_.setAnswers({{id, text}}); });
    return line;
}

QWidget* TableForm::makeJudge(const Cell& cell) {
    auto* judge = new QWidget;
    judge->setObjectName(judgementOf(cell.id));
    QLabel* model = parts::paragraph("small");
    const auto compare = [this, model, id = cell.id] { // In full, as the cell may be too narrow for it.
        model->setText(Text::tr("Yours: %1").arg(session_.record().answers.value(id)) + u'\n' +
                       Text::tr("Model answer: %1").arg(session_.texts()(id)));
    };
    compare();
    connect(&session_, &StepSession::changed, model, compare);
    model->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* row = parts::layOut<QHBoxLayout>(judge, 0, spacing::small);
    row->addWidget(model, 1);
    const auto addButton = [&](QStringView judgement, const parts::Words& words) {
        QPushButton* button = parts::button(qPrintable(judgement.toString()), words, "link");
        connect(button, &QPushButton::clicked, this,
                [this, answer = Answers{{judgementOf(cell.id), judgement.toString()}}] {
                    session_.setAnswers(answer);
                    session_.check();
                });
        row->addWidget(button);
    };
    addButton(judgedRight, [] { return Text::tr("Mine fits"); });
    addButton(judgedWrong, [] { return Text::tr("Mine does not"); });
    return judge;
}

void TableForm::markGaps() {
    marksGaps_ = true;
    showMarks();
    const auto first = std::ranges::find_if(fields_, [this](const Field& field) {
        return session_.attempt().assessment().marks[field.id].verdict <= Verdict::NotANumber;
    });
    if (first != fields_.end()) {
        first->editor->setFocus(Qt::TabFocusReason);
    }
}

void TableForm::showMarks() {
    QHash<QString, Mark> marks = marksGaps_ ? session_.attempt().assessment().marks : QHash<QString, Mark>{};
    marks.removeIf([](QHash<QString, Mark>::iterator mark) { return mark.value().verdict > Verdict::NotANumber; });
    marks.insert(session_.shownMarks());
    for (const Field& field : fields_) {
        const auto mark = marks.constFind(field.id);
        const bool isMarked = mark != marks.constEnd();
        const auto [look, sign] = isMarked ? appearanceOf(mark->verdict) : std::pair{"", QIcon()};
        parts::setLook(field.editor, look);
        field.editor->setAccessibleDescription(isMarked ? verdictText(mark->verdict) : QString());
        field.editor->setToolTip(field.editor->accessibleDescription());
        if (auto* list = qobject_cast<QComboBox*>(field.editor)) {
            for (int index = 0; index < list->count(); ++index) {
                list->setItemIcon(index, index == list->currentIndex() ? sign : QIcon());
            }
        } else {
            field.sign->setIcon(sign);
            field.sign->setVisible(!sign.isNull());
        }
        if (field.judge != nullptr) {
            field.judge->setHidden(!isMarked || mark->verdict == Verdict::Unanswered);
        }
    }
}

void TableForm::followTheStage(QGridLayout& grid, const Table& table) {
    grid.setContentsMargins(0, 0, 3, 3); // For the frame around a row.
    for (int row = 0; row < std::ssize(table.rows); ++row) {
        rowNames_ << qobject_cast<QLabel*>(grid.itemAtPosition(2 * row + 2, 0)->widget());
        rowNames_.back()->setContentsMargins(7, 0, 0, 0);
        onEvent(rowNames_.back(), QEvent::MouseButtonPress, [this, played = row - table.rowAfter(0)] {
            if (!session_.isRunLocked()) {
                session_.showRows(played);
            }
        });
    }
    connect(&session_, &StepSession::changed, this, &TableForm::markPlayedRow);
    markPlayedRow();
}

void TableForm::markPlayedRow() {
    const Count row = std::get<Table>(session_.attempt().question()).rowAfter(session_.playedRows());
    if (std::exchange(playedRow_, rowNames_.value(row)) != rowNames_.value(row) && row >= 0) {
        scrollTo(*playedRow_);
    }
    for (QLabel* name : std::as_const(rowNames_)) {
        name->setObjectName(name == playedRow_ ? "playedRow" : "");
        name->setCursor(session_.isRunLocked() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    }
    update();
}

void TableForm::paintEvent(QPaintEvent* /*event*/) {
    if (playedRow_ != nullptr) {
        const Tone& tone = Theme::current().accent;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(tone.strong, 2));
        painter.setBrush(tone.soft);
        painter.drawRoundedRect(QRectF(1, playedRow_->y() - 2, width() - 2, playedRow_->height() + 4), 8, 8);
    }
}

bool TableForm::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Wheel) {
        event->ignore(); // Scrolling past a choice must not change it.
        return true;
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const Field& field = *std::ranges::find(fields_, watched, &Field::editor);
    const auto* key = static_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::ShortcutOverride) { // In a cell, plain keys belong to the table.
        event->setAccepted(!key->modifiers().testFlag(Qt::ControlModifier) &&
                           (key->key() < Qt::Key_F1 || key->key() > Qt::Key_F12));
        return event->isAccepted();
    }
    if (key->matches(QKeySequence::Paste)) {
        return paste(field);
    }
    if (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) {
        enterFrom(field, key->modifiers().testFlag(Qt::ShiftModifier));
        return true;
    }

    // Left and right leave a cell that has just been entered, or one whose text has come to its end.
    const auto* line = qobject_cast<QLineEdit*>(field.editor);
    const bool isWhole = line == nullptr || line->selectionLength() == line->text().size();
    const int rows = (key->key() == Qt::Key_Down ? 1 : 0) - (key->key() == Qt::Key_Up ? 1 : 0);
    const bool goesLeft = key->key() == Qt::Key_Left && (isWhole || line->cursorPosition() == 0);
    const bool goesRight = key->key() == Qt::Key_Right && (isWhole || line->cursorPosition() == line->text().size());
    if ((key->modifiers() & ~Qt::KeypadModifier) != 0 || (rows == 0 && !goesLeft && !goesRight)) {
        return false;
    }
    moveFrom(field, rows, (goesRight ? 1 : 0) - (goesLeft ? 1 : 0));
    return true;
}

void TableForm::moveFrom(const Field& field, int rows, int columns) {
    const auto distance = [&](const Field& other) {
        const bool isInLine = rows != 0 ? other.column == field.column : other.row == field.row;
        const int steps = (other.row - field.row) * rows + (other.column - field.column) * columns;
        return isInLine && steps > 0 ? steps : std::numeric_limits<int>::max();
    };
    if (const Field& next = *std::ranges::min_element(fields_, {}, distance);
        distance(next) != std::numeric_limits<int>::max()) {
        next.editor->setFocus(Qt::TabFocusReason);
    }
}

void TableForm::enterFrom(const Field& field, bool isBackwards) {
    moveFrom(field, isBackwards ? -1 : 1, 0);
    if (isBackwards || window()->focusWidget() != field.editor) {
        return;
    }
    // At the foot of a column: on to a cell that is still empty, or else the table is complete.
    const auto empty = std::ranges::find_if(fields_, [&](const Field& other) {
        return &other != &field && session_.record().answers.value(other.id).trimmed().isEmpty();
    });
    if (empty != fields_.end()) {
        empty->editor->setFocus(Qt::TabFocusReason);
    } else {
        session_.check();
    }
}

bool TableForm::paste(const Field& field) {
    QString text = QApplication::clipboard()->text().replace("\r\n", "\n").replace(u'\r', u'\n');
    text.chop(text.endsWith(u'\n') ? 1 : 0);
    if (!text.contains(u'\n') && !text.contains(u'\t')) {
        return false;
    }
    const QStringList lines = text.split(u'\n');
    // Whole rows, with their given cells, land in their own columns wherever they are pasted.
    const bool hasWholeRows = lines.front().count(u'\t') + 1 == columns_;
    Answers pasted;
    for (const Field& target : fields_) {
        const QStringList cells = lines.value(target.row - field.row).split(u'\t');
        const int column = target.column - (hasWholeRows ? 0 : field.column);
        if (target.row < field.row || target.row - field.row >= lines.size() || column < 0 || column >= cells.size()) {
            continue;
        }
        if (auto* line = qobject_cast<QLineEdit*>(target.editor)) {
            line->setText(cells[column].trimmed());
            pasted[target.id] = line->text();
        } else if (auto* list = qobject_cast<QComboBox*>(target.editor);
                   list->findText(cells[column].trimmed(), Qt::MatchFixedString) >= 0) {
            list->setCurrentIndex(list->findText(cells[column].trimmed(), Qt::MatchFixedString));
        }
    }
    session_.setAnswers(pasted);
    return true;
}

} // namespace ql
