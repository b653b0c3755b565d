#pragma once

#include <QStringList>
#include <functional>
#include <optional>

class QWidget;

namespace ql {

class StepSession;

struct OptionList {
    QStringList names;
    /// At first.
    QString chosen;
    /// Markdown.
    std::function<QString(const QString& name)> textOf;
    std::function<void(const QString& name)> choose;
    /// Of the chosen one. None until it has been checked.
    std::function<std::optional<bool>(const QString& name)> isRight;
};

/// Options of which one can be chosen. Their marks follow the session.
QWidget* makeOptionList(StepSession& session, const OptionList& list);

} // namespace ql
