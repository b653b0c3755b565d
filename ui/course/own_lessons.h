#pragma once

#include "core/course/lesson.h"
#include "core/model/problem.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace ql {

/// A teacher's lesson folders, read again whenever a file in them is saved. None is read before
/// it is asked for, so that no lesson can stop the application from starting.
class OwnLessons : public QObject {
    Q_OBJECT

public:
    OwnLessons();

    /// Those opened before, on earlier days too.
    [[nodiscard]] const QStringList& folders() const { return folders_; }
    /// Returns the lesson's id, or an empty text if it has a problem that leaves nothing to show.
    QString open(const QString& folder);
    void openAll();
    void forget(const QString& folder);

    /// What is wrong with the open lessons, each with its file and line.
    [[nodiscard]] std::vector<Problem> problems() const;

signals:
    /// It is sound enough to show.
    void lessonRead(const ql::Lesson& lesson);
    void lessonForgotten(const QString& folder);
    void changed();

private:
    QString read(const QString& folder);

    QStringList folders_;
    QMap<QString, std::vector<Problem>> opened_;
    QFileSystemWatcher watcher_;
    QStringList edited_;
    /// An editor saves in several steps.
    QTimer settling_;
};

} // namespace ql
