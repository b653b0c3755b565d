#include "ui/course/earlier_code.h"

#include "ui/code/code_editor.h"
#include "ui/course/step_session.h"
#include "ui/text/text.h"
#include "ui/widgets/parts.h"

#include <QScrollBar>

namespace ql {

QWidget* makeEarlierCode(const StepSession& session) {
    const Lesson& lesson = session.lesson();
    const Step& earlier = lesson.steps[lesson.indexOf(session.step().codeOf)];
    const StepRecord record = session.course().progress().record({lesson.id, earlier.id});
    // One that has passed is better to read than whatever the student tried out afterwards.
    const QString own = record.answers.value(CodeQuestion::passedKey, record.code.value_or(QString()));
    const QString caption = (own.isEmpty() ? Text::tr("The solution of step %1") : Text::tr("Your code from step %1"))
                                .arg(lesson.indexOf(earlier.id) + 1);

    auto* listing = new CodeEditor;
    listing->setObjectName("earlierCode");
    listing->setAccessibleName(caption);
    listing->setReadOnly(true);
    listing->setPlainText((own.isEmpty() ? earlier.exercise->task()->solution : own).trimmed());
    onZoom(listing, [listing] { listing->setFixedHeight(zoomed(170)); });
    // A program's last lines are those that use the rest.
    listing->moveCursor(QTextCursor::End);
    QScrollBar* bar = listing->verticalScrollBar();
    QObject::connect(bar, &QScrollBar::rangeChanged, bar, [bar](int /*least*/, int most) { bar->setValue(most); });
    QLabel* heading = parts::label("small");
    heading->setText(caption);
    return parts::stacked({heading, listing});
}

} // namespace ql
