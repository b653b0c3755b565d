#pragma once

#include "core/authoring/exercise_draft.h"
#include "core/course/lesson_runs.h"
#include "ui/teach/passage_field.h"

#include <QPointer>

class QComboBox;
class QLabel;
class QVBoxLayout;

namespace ql {

/// The fields of an exercise: its kind, numbers, nouns and texts. Whatever the teacher has not changed follows the
/// offer.
class DraftForm : public QWidget {
    Q_OBJECT

public:
    /// Only a new exercise can change its kind.
    DraftForm(ExerciseDraft draft, bool isNew);

    /// With the offered text wherever one that students need was left empty.
    [[nodiscard]] ExerciseDraft draft() const;
    void setScenario(const Scenario& scenario);
    /// Unless it has some of its own.
    void offerNouns(const QMap<QString, QString>& nouns);
    /// The language of the offered texts. At first it is the window's.
    void offerIn(const Language& language);

signals:
    void changed();
    /// The change was work that would be missed.
    void typed();

private:
    void addKindAndNumbers();
    void addNouns();
    void rebuildDetails();
    void addRowsOfWorkers(QVBoxLayout& column);
    void addFigure(QVBoxLayout& column);
    void addEntries(QVBoxLayout& column, QStringList ExerciseDraft::* names, const QString& stem);
    QLayout* makeEntry(QStringList ExerciseDraft::* names, const QString& name);
    void addSwitches(QVBoxLayout& column);
    PassageField* makeField(const QString& key, PassageField::Shape shape, const QString& label);
    void addField(QVBoxLayout& column, const QString& key, PassageField::Shape shape, const QString& label,
                  QWidget* beside = nullptr);
    QWidget* makeNumberMenu();
    [[nodiscard]] QString valueOfNumber(const QString& name);
    /// `rebuilds`: other fields are needed afterwards.
    void change(const std::function<void()>& edit, bool rebuilds = false);
    void refresh();

    ExerciseDraft draft_;
    bool isNew_;
    const Language* offerLanguage_;
    LessonRuns runs_{1};
    ExerciseDraft offer_;
    QVBoxLayout* column_;
    QLabel* summary_;
    QLabel* markdownNote_;
    QWidget* details_ = nullptr;
    QPointer<PassageField> lastField_;
};

} // namespace ql
