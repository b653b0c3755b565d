#pragma once

#include "core/course/lesson.h"
#include "core/course/question.h"
#include "core/course/variant_code.h"

namespace ql {

enum class AnswerStatus : std::uint8_t { Open, Mistaken, Solved };

struct Assessment {
    AnswerStatus status = AnswerStatus::Solved;
    int points = 0;
    int mostPoints = 1;
    /// There is enough of an answer to test against the run.
    bool hasPrediction = true;
    /// The texts that explain its mistakes.
    QStringList slips = {};
    /// For a table, by cell.
    QHash<QString, Mark> marks = {};
    /// The text that judges it, where the question has none for each answer.
    QString comment = "solved";
};

/// How a run tests an answer.
struct Trial {
    /// If it is not the attempt's own.
    std::optional<Scenario> scenario = std::nullopt;
    std::optional<Duration> end = std::nullopt;
    /// The backlog that the student expects.
    std::vector<std::pair<Duration, double>> prediction = {};
    /// The `minute`, `done` and `backlog` at the end, if they contradict the student.
    std::optional<Facts> contradiction = std::nullopt;
};

struct ExerciseRules {
    enum class Check : std::uint8_t { Never, OnRequest, AfterEachChange, AfterItsRun };
    Check check = Check::OnRequest;
    bool hasVariants = false;
    /// What the student does during the run is part of the answer.
    bool countsActions = false;
    /// The question is made of the run's figures.
    bool needsItsRun = false;
    /// It is a table whose rows the stage can play.
    bool playsRows = false;
};

class Attempt;
class TablePlay;

/// What a step asks. Each kind is one module in `exercises/`, and this class alone is a step that asks nothing.
/// It never changes, so any thread may use it.
class Exercise {
public:
    explicit Exercise(ExerciseRules own = {ExerciseRules::Check::Never}) : rules(own) {}
    virtual ~Exercise() = default;

    /// It is a table whose key follows on paper from the step's scenario, which must be plain enough for that.
    [[nodiscard]] virtual bool isWorkedOnPaper() const { return false; }
    /// With other numbers of like difficulty. Printed codes depend on it, so no release may change them.
    [[nodiscard]] virtual Scenario vary(const Scenario& scenario, Variant /*variant*/,
                                        const JobReport& /*report*/) const {
        return scenario;
    }
    /// The variant that stored answers were given for.
    [[nodiscard]] virtual Variant answeredVariant(Variant stored, const Answers& /*answers*/) const { return stored; }
    /// Where the answers set up the run.
    virtual void adjust(Scenario& /*scenario*/, const Answers& /*answers*/) const {}
    /// The attempt has all but its question.
    [[nodiscard]] virtual Question ask(const Attempt& /*attempt*/) const { return {}; }
    [[nodiscard]] virtual Assessment assess(const Attempt& /*attempt*/) const { return {}; }
    [[nodiscard]] virtual Trial trial(const Attempt& /*attempt*/) const { return {}; }
    /// Null unless it plays its rows.
    [[nodiscard]] virtual std::shared_ptr<TablePlay> play(const Attempt& /*attempt*/) const { return {}; }

    /// The names of the texts that a lesson must have for it.
    [[nodiscard]] virtual QStringList texts(const Attempt& /*attempt*/) const { return {}; }
    /// A number that those may name in braces.
    [[nodiscard]] virtual std::optional<Fact> fact(const Step& /*step*/, const QString& /*name*/,
                                                   const JobReport& /*report*/) const {
        return {};
    }
    /// Those that follow the variant, whose scenario is given.
    [[nodiscard]] virtual Facts variedFacts(const Step& /*step*/, const Scenario& /*scenario*/) const { return {}; }
    /// What keeps it from working with its step's scenario.
    [[nodiscard]] virtual std::optional<Problem> check(const Step& /*step*/, const JobReport& /*report*/) const {
        return {};
    }
    /// What its author may not expect, though it works.
    [[nodiscard]] virtual Notices notices(const Step& /*step*/) const { return {}; }

    /// The program that it asks for, if any.
    [[nodiscard]] virtual const lab::Task* task() const { return nullptr; }

    const ExerciseRules rules;
};

/// One step with one student's answers. All marks are worked out from these, never stored.
class Attempt { // NOLINT(bugprone-exception-escape): moving a variant does not throw.
public:
    /// The answer that holds what the student did during the run, as a scenario that has only actions.
    static constexpr const char* actionsKey = "actions";

    explicit Attempt(const Step& step, Variant variant = 0, Answers answers = {});

    [[nodiscard]] const Step& step() const { return *step_; }
    [[nodiscard]] Variant variant() const { return variant_; }
    [[nodiscard]] const Answers& answers() const { return answers_; }
    /// With the variant's numbers and the student's settings, but not the student's actions.
    [[nodiscard]] const Scenario& setUp() const { return setUp_; }
    /// With those too.
    [[nodiscard]] const Scenario& scenario() const { return scenario_; }
    [[nodiscard]] const Question& question() const { return question_; }
    /// The run shows its answer, and it earns no points. A table is worked out, even where a run tests it.
    [[nodiscard]] bool isGuess() const {
        return step_->wantsPrediction &&
               (std::holds_alternative<ChoiceQuestion>(question_) || std::holds_alternative<OrderQuestion>(question_));
    }
    /// Worked out when it is first wanted, as it may take a run.
    [[nodiscard]] const Assessment& assessment() const;
    [[nodiscard]] Trial trial() const { return step_->exercise->trial(*this); }
    /// For the texts that are about an example, such as hints: the numbers of a table's first or last row.
    [[nodiscard]] Facts exampleFacts(bool isLast = false) const;

private:
    const Step* step_;
    Variant variant_;
    Answers answers_;
    Scenario setUp_;
    Scenario scenario_;
    Question question_;
    mutable std::optional<Assessment> assessment_;
};

} // namespace ql
