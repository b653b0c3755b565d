#include "ui/course/exercise_forms.h"

#include "ui/course/puzzle_form.h"
#include "ui/course/table_form.h"
#include "ui/dialogs/setting_editor.h"
#include "ui/events/on_event.h"
#include "ui/text/setting_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/threads/pool_contest.h"
#include "ui/widgets/parts.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace ql {

namespace {

QWidget* makeChoiceForm(StepSession& session, const ChoiceQuestion& question) {
    auto* form = new QWidget;
    auto* group = new QButtonGroup(form);
    auto* column = parts::layOut<QVBoxLayout>(form, 0, spacing::small);
    for (const QString& option : question.options) {
        // A radio button cannot wrap its own text.
        auto* frame = new QFrame;
        auto* button = new QRadioButton;
        QLabel* words = parts::paragraph();
        setMarkdown(*words, session.texts()(option));
        button->setObjectName("option." + option);
        button->setAccessibleName(words->accessibleName());
        button->setFocusPolicy(Qt::TabFocus);
        button->setChecked(session.record().answers.value(answerKey::choice) == option);
        group->addButton(button);
        auto* row = parts::layOut<QHBoxLayout>(frame, 8, 4);
        row->addWidget(button);
        row->addWidget(words, 1);
        column->addWidget(frame);
        frame->setCursor(Qt::PointingHandCursor);

        onEvent(frame, QEvent::MouseButtonPress, [button] { button->setChecked(true); });
        QObject::connect(button, &QRadioButton::toggled, form, [&session, option](bool isChosen) {
            if (isChosen) {
                session.setAnswers({{answerKey::choice, option}});
            }
        });
        const auto showMark = [&session, frame, button, isRight = option == question.answer] {
            const char* marked = isRight ? "rightOption" : "wrongOption";
            const char* chosen = session.record().isChecked ? marked : "chosenOption";
            parts::setLook(frame, button->isChecked() ? chosen : "option");
        };
        showMark();
        QObject::connect(&session, &StepSession::changed, frame, showMark);
    }
    return form;
}

QWidget* makeChallengeForm(StepSession& session, const Challenge& challenge) {
    auto* form = new QWidget;
    auto* column = parts::layOut<QVBoxLayout>(form, 0, spacing::medium);
    for (const Setting* setting : challenge.adjustable) {
        QWidget* editor = makeSettingEditor(
            *setting, setting->get(session.attempt().setUp()), [&session, setting](std::optional<double> value) {
                session.setAnswers({{toQString(setting->key), value ? QString::number(*value, 'g', 15) : QString()}});
            });
        setZoomedWidth(editor, 140);
        auto* row = new QHBoxLayout;
        row->addWidget(parts::paragraph("strong", [setting] { return settingText(*setting).label; }), 1);
        row->addWidget(editor);
        column->addLayout(row);
    }
    return form;
}

} // namespace

QWidget* makeExerciseForm(StepSession& session) {
    if (const auto* question = std::get_if<ChoiceQuestion>(&session.step().exercise)) {
        return makeChoiceForm(session, *question);
    }
    if (const auto* challenge = std::get_if<Challenge>(&session.step().exercise)) {
        return makeChallengeForm(session, *challenge);
    }
    if (session.attempt().board()) {
        return new PuzzleForm(session);
    }
    if (std::holds_alternative<PoolComparison>(session.step().exercise)) {
        auto* contest = new PoolContest(session.step().scenario);
        QObject::connect(contest, &PoolContest::measured, &session, &StepSession::check);
        return contest;
    }
    return session.attempt().table() ? new TableForm(session) : nullptr;
}

} // namespace ql
