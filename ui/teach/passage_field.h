#pragma once

#include "core/authoring/typed_text.h"

#include <QTextEdit>

#include <functional>

namespace ql {

/// Edits one text of a lesson. What is typed stays text, and a number that follows the variant is one small tile.
class PassageField : public QTextEdit {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t { Heading, Line, Paragraphs };
    /// The value of a number, by its name.
    using Values = std::function<QString(const QString&)>;

    PassageField(const QString& key, Shape shape, Values values);

    /// It does not count as an edit, and leaves the cursor alone if the text is the same. The tiles are painted anew.
    void setPassage(const QString& passage);
    void insertNumber(const QString& name);
    [[nodiscard]] bool isMarkdown() const { return style_ == TypedText::Style::Markdown; }

signals:
    void edited(const QString& passage);
    void focused();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    [[nodiscard]] QMimeData* createMimeDataFromSelection() const override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    [[nodiscard]] QString wordsBetween(int start, int end) const;
    void insertWords(const QString& words);
    void paintTile(const QString& name);
    void fitHeight();

    Shape shape_;
    Values values_;
    TypedText::Style style_;
    QString passage_;
    bool isBeingSet_ = false;
};

} // namespace ql
