#include "ui/course/option_list.h"

#include "ui/course/step_session.h"
#include "ui/events/on_event.h"
#include "ui/text/markdown.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace ql {

QWidget* makeOptionList(StepSession& session, const OptionList& list) {
    auto* form = new QWidget;
    auto* group = new QButtonGroup(form);
    // A few numbers fit side by side, which keeps them in sight below an editor.
    constexpr qsizetype mostInARow = 4;
    constexpr qsizetype longestInARow = 6;
    const bool isBrief =
        list.names.size() <= mostInARow && std::ranges::all_of(list.names, [&list](const QString& option) {
            return list.textOf(option).size() <= longestInARow;
        });
    auto* column = parts::layOut<QVBoxLayout>(form, 0, spacing::small);
    column->setDirection(isBrief && !session.step().python.isEmpty() ? QBoxLayout::LeftToRight
                                                                     : QBoxLayout::TopToBottom);
    for (const QString& option : list.names) {
        // A radio button cannot wrap its own text.
        auto* frame = new QFrame;
        auto* button = new QRadioButton;
        QLabel* words = parts::paragraph();
        setMarkdown(*words, list.textOf(option));
        button->setObjectName("option." + option);
        button->setAccessibleName(words->accessibleName());
        button->setFocusPolicy(Qt::TabFocus);
        button->setChecked(list.chosen == option);
        group->addButton(button);
        auto* row = parts::layOut<QHBoxLayout>(frame, 8, 4);
        row->addWidget(button);
        row->addWidget(words, 1);
        column->addWidget(frame);

        frame->setCursor(Qt::PointingHandCursor);
        onEvent(frame, QEvent::MouseButtonPress, [button] { button->setChecked(true); });
        const auto showMark = [frame, button, option, isRight = list.isRight] {
            const std::optional<bool> mark = isRight(option);
            const char* marked = mark == true ? "rightOption" : "wrongOption";
            const char* chosen = mark ? marked : "chosenOption";
            parts::setLook(frame, button->isChecked() ? chosen : "option");
        };
        QObject::connect(button, &QRadioButton::toggled, form, [choose = list.choose, option, showMark](bool isChosen) {
            if (isChosen) {
                choose(option);
            }
            showMark();
        });
        showMark();
        QObject::connect(&session, &StepSession::changed, frame, showMark);
    }
    return form;
}

} // namespace ql
