#pragma once

#include <QLabel>

namespace ql {

/// A lesson's Markdown, in which the first mention of each term opens the glossary. It has no other links.
class TermText : public QLabel {
    Q_OBJECT

public:
    explicit TermText(const QString& markdown = {});

    void setWords(const QString& markdown);

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    void link();

    /// With no links.
    QString html_;
};

} // namespace ql
