#pragma once

#include "tests/ui/course/student.h"

#include <QPointer>
#include <QRandomGenerator>

class QTextBrowser;

namespace ql {
class CodeEditor;
}

namespace ql::test {

/// Does one random thing after another to the real window. It stays inside the driver's folder, and connects only to
/// servers that the window has started on loopback.
class Monkey {
public:
    enum class Deed : std::uint8_t { UsedItsHome, Answered, Ordered, FollowedALink, ActedOnTheStandIn };

    Monkey(Student& user, quint32 seed) : user_(user), luck_(seed) {}

    /// It spends most of its time there, while that is on show.
    void settleIn(QWidget* home) { home_ = home; }
    [[nodiscard]] bool isAtHome() const { return !home_.isNull() && home_->isVisible(); }

    /// Returns what it did.
    QString act();

    [[nodiscard]] int countOf(Deed deed) const { return deeds_.value(deed); }

private:
    QString useMenu(QMenu& menu);
    QString useWindow(QWidget& window);
    QString answerFileDialog(QWidget& dialog);
    QString use(QWidget& widget);
    QString pressAKey(QWidget& window);
    void edit(CodeEditor& editor);
    void followALink(QTextBrowser& page);
    QString textFor(const QWidget& field);
    QString useAPhone();

    template <class List>
    auto anyOf(const List& list) {
        return list[luck_.bounded(static_cast<int>(list.size()))];
    }
    bool oneIn(int chances) { return luck_.bounded(chances) == 0; }

    Student& user_;
    QRandomGenerator luck_;
    QPointer<QWidget> home_;
    QList<QByteArray> seats_;
    QMap<Deed, int> deeds_;
};

} // namespace ql::test
