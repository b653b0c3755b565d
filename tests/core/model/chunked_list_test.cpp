#include "core/model/chunked_list.h"
#include "tests/support/arbitrary.h"
#include "tests/support/suite.h"

namespace ql::test {

class ChunkedListTest : public QObject {
    Q_OBJECT

private slots:
    void behavesLikeADequeAndLeavesItsCopiesAlone() {
        QVERIFY(forAll([] {
            std::vector<std::pair<ChunkedList<int>, std::deque<int>>> copies;
            ChunkedList<int> list;
            std::deque<int> expected;
            int next = 0;
            for (int round = 0; round < 6; ++round) {
                for (Count count = between(0, 4) * 128 + between(0, 1); count > 0; --count) {
                    list.push(++next);
                    expected.push_back(next);
                }
                for (Count count = between(0, 4) * 128; count > 0 && !expected.empty(); --count) {
                    require(list.pop() == expected.front(), "pops in order");
                    expected.pop_front();
                }
                const auto isPicked = [every = between(1, 2000)](int item) { return item % every == 0; };
                require(list.extractIf(isPicked).size() == std::erase_if(expected, isPicked), "extracts all");
                copies.emplace_back(list, expected);
            }
            for (const auto& [copy, items] : copies) {
                bool same = copy.size() == items.size();
                for (std::size_t index = 0; same && index < items.size(); ++index) {
                    same = copy[index] == items[index];
                }
                require(same, "a copy keeps its items");
            }
        }));
    }
};

const bool chunkedListTest = registered<ChunkedListTest>();

} // namespace ql::test

#include "chunked_list_test.moc"
