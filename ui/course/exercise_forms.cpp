#include "ui/course/exercise_forms.h"

#include "ui/course/option_list.h"
#include "ui/course/order_form.h"
#include "ui/course/puzzle_form.h"
#include "ui/course/table_form.h"
#include "ui/dialogs/setting_editor.h"
#include "ui/text/setting_text.h"
#include "ui/text/story.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/threads/pool_contest.h"
#include "ui/widgets/parts.h"

#include <QGridLayout>

namespace ql {

namespace {

QWidget* makeChoiceForm(StepSession& session, const ChoiceQuestion& question) {
    return makeOptionList(
        session, {question.options, session.record().answers.value(ChoiceQuestion::answerKey),
                  [&session](const QString& option) { return session.texts()(option); },
                  [&session](const QString& option) { session.setAnswers({{ChoiceQuestion::answerKey, option}}); },
                  [&session, answer = question.answer](const QString& option) {
                      return session.record().isChecked ? std::optional(option == answer) : std::nullopt;
                  }});
}

QWidget* makeSettingsForm(StepSession& session, const SettingsQuestion& question) {
    auto* form = new QWidget;
    auto* grid = parts::layOut<QGridLayout>(form, 0, spacing::small);
    grid->setHorizontalSpacing(spacing::large);
    grid->setColumnStretch(2, 1); // So that each editor stands next to its label.
    for (const Setting* setting : question.adjustable) {
        QWidget* editor = makeSettingEditor(
            *setting, setting->get(session.attempt().setUp()), [&session, setting](std::optional<double> value) {
                session.setAnswers({{toQString(setting->key), value ? QString::number(*value, 'g', 15) : QString()}});
            });
        setZoomedWidth(editor, 140);
        const auto label = [setting, story = Story(session.lesson(), session.step().id)] {
            return setting->key == "workers.count" ? story.nouns().workers : settingText(*setting).label;
        };
        const int row = grid->rowCount();
        grid->addWidget(parts::label("strong", label), row, 0);
        grid->addWidget(editor, row, 1);
    }
    return form;
}

} // namespace

QuestionForm makeQuestionForm(StepSession& session) {
    return render(
        session.attempt().question(), [](const NoQuestion&) { return QuestionForm{}; },
        [](const SweepExperiment&) { return QuestionForm{}; },
        [&](const ChoiceQuestion& question) { return QuestionForm{makeChoiceForm(session, question)}; },
        [&](const OrderQuestion& question) { return QuestionForm{new OrderForm(session, question)}; },
        [&](const SettingsQuestion& question) { return QuestionForm{makeSettingsForm(session, question)}; },
        [&](const Table& table) { return QuestionForm{new TableForm(session, table)}; },
        [](const CodeQuestion&) { return QuestionForm{nullptr, true}; },
        [&](const PuzzleBoard&) { return QuestionForm{new PuzzleForm(session), true}; },
        [&](const PoolExperiment&) {
            auto* contest = new PoolContest(session.step().scenario, Story(session.lesson(), session.step().id));
            QObject::connect(contest, &PoolContest::measured, &session, &StepSession::check);
            return QuestionForm{.widget = contest, .runsItself = true};
        });
}

} // namespace ql
