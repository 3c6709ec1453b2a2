package dev.tactus.scenarios.definition.expr;

import dev.tactus.ecs.Metric;
import dev.tactus.scenarios.formats.text.Primitives;
import dev.tactus.scenarios.input.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compiles one expression by recursive descent, and stops at its first mistake. */
public final class ExpressionCompiler {
    private static final int MAX_LENGTH = 2000;
    private static final int MAX_DEPTH = 32;
    private static final int MAX_SIZE = 2000;

    /** From the loosest binding to the tightest. {@code not} comes between the second and the third. */
    private static final List<List<String>> LEVELS = List.of(
            List.of("or"),
            List.of("and"),
            List.of("==", "!=", "<", "<=", ">", ">="),
            List.of("+", "-"),
            List.of("*", "/", "%"));

    private static final int COMPARISON = 2;

    private final ExpressionText source;
    private final Vocabulary vocabulary;
    private final OverTime overTime;
    private final List<Token> tokens;
    private int next;
    private int depth;
    private @Nullable Aggregate within;

    private ExpressionCompiler(ExpressionText source, Vocabulary vocabulary, OverTime overTime) {
        if (source.text().length() > MAX_LENGTH) {
            throw source.mistake(0, "an expression has at most " + MAX_LENGTH + " characters");
        }
        this.source = source;
        this.vocabulary = vocabulary;
        this.overTime = overTime;
        this.tokens = Token.of(source);
    }

    /**
     * Compiles a metric, and lets later expressions use its name, even if it has a mistake.
     *
     * @param declared changes what the expression's form tells of the metric
     */
    public static Map.Entry<Metric, Expression> metric(
            String name,
            ExpressionText source,
            UnaryOperator<Metric> declared,
            Vocabulary vocabulary,
            OverTime overTime) {
        Term term = Term.truth(false);
        try {
            ExpressionCompiler compiler = new ExpressionCompiler(source, vocabulary, overTime);
            Term whole = compiler.whole();
            Expression number = compiler.at(compiler.tokens.get(0), whole::asNumber);
            Metric metric = declared.apply(whole.traits().renamed(name));
            term = new Term(whole.type(), whole.value(), whole.size(), whole.field(), null, metric);
            return Map.entry(metric, number);
        } finally {
            vocabulary.addMetric(name, term);
        }
    }

    public static Expression condition(ExpressionText source, Vocabulary vocabulary, OverTime overTime) {
        ExpressionCompiler compiler = new ExpressionCompiler(source, vocabulary, overTime);
        return compiler.at(compiler.tokens.get(0), compiler.whole()::asCondition);
    }

    private Term whole() {
        Term term = binary(0);
        if (peek().kind() != Token.Kind.END) {
            throw expected("an operator or the end");
        }
        return bounded(term);
    }

    private Term binary(int level) {
        if (level == LEVELS.size()) {
            return unary();
        }
        if (level == COMPARISON && peek().is("not")) {
            Token not = take();
            Term operand = nested(() -> binary(level));
            return at(not, () -> Operators.not(operand));
        }
        Term term = binary(level + 1);
        for (int count = 0; LEVELS.get(level).stream().anyMatch(peek()::is); count++) {
            Token sign = take();
            if (level == COMPARISON && count > 0) {
                throw source.mistake(sign.offset(), "comparisons do not chain; write a < b and b < c");
            }
            Term left = term;
            Term right = binary(level + 1);
            term = at(sign, () -> Operators.binary(sign.text(), left, right, vocabulary));
        }
        return term;
    }

    private Term unary() {
        if (peek().is("-")) {
            Token minus = take();
            Term operand = nested(this::unary);
            return at(minus, () -> Operators.negate(operand));
        }
        if (peek().is("(")) {
            take();
            Term inner = nested(() -> binary(0));
            close();
            return inner;
        }
        if (peek().kind() == Token.Kind.SIGN || peek().kind() == Token.Kind.END) {
            throw expected("a value");
        }
        Token token = take();
        return switch (token.kind()) {
            case NUMBER -> Term.number(at(token, () -> (Double) Primitives.NUMBER.parse(token.text())));
            case STRING -> Term.string(token.text());
            case PARAM -> at(token, () -> vocabulary.param(token.text()));
            default -> peek().is("(") ? call(token) : at(token, () -> vocabulary.resolve(token.text(), within));
        };
    }

    private Term call(Token name) {
        String function = name.text();
        if (Operators.FUNCTIONS.contains(function)) {
            return at(name, () -> Operators.call(function, arguments()));
        }
        List<String> all = Stream.of(Aggregate.FUNCTIONS, OverTime.FUNCTIONS, Operators.FUNCTIONS)
                .flatMap(List::stream)
                .toList();
        if (!all.contains(function)) {
            throw source.mistake(
                    name.offset(),
                    String.valueOf(Vocabulary.unknown("function", function, all).getMessage()));
        }
        if (within != null) {
            throw source.mistake(
                    name.offset(),
                    function
                            + "(...) cannot be used for each entity or event; for two numbers, there are lesser and greater");
        }
        if (OverTime.FUNCTIONS.contains(function)) {
            List<Term> arguments = arguments();
            return at(
                    name,
                    () -> overTime.call(function, arguments, source.text().substring(name.offset(), peek().offset())));
        }
        Aggregate aggregate = new Aggregate(function);
        within = aggregate;
        List<Term> arguments = arguments();
        within = null;
        return at(name, () -> aggregate.of(arguments));
    }

    private List<Term> arguments() {
        take();
        List<Term> arguments = new ArrayList<>();
        if (!peek().is(")")) {
            arguments.add(nested(() -> binary(0)));
        }
        while (peek().is(",")) {
            take();
            arguments.add(nested(() -> binary(0)));
        }
        close();
        return arguments;
    }

    private Term nested(Supplier<Term> part) {
        if (++depth > MAX_DEPTH) {
            throw source.mistake(peek().offset(), "this nests more than " + MAX_DEPTH + " deep, which is the limit");
        }
        Term term = part.get();
        depth--;
        return bounded(term);
    }

    /** Metrics that each name the last one twice would double the work with every line. */
    private Term bounded(Term term) {
        if (term.size() > MAX_SIZE) {
            throw source.mistake(
                    0, "with the metrics that it names, this has more than " + MAX_SIZE + " parts, which is the limit");
        }
        return term;
    }

    /** Gives a misuse the place of its token. */
    private <T> T at(Token token, Supplier<T> step) {
        try {
            return step.get();
        } catch (IllegalArgumentException misuse) {
            throw source.mistake(token.offset(), String.valueOf(misuse.getMessage()));
        }
    }

    private void close() {
        if (!peek().is(")")) {
            throw expected("\")\"");
        }
        take();
    }

    private BadInputException expected(String what) {
        return source.mistake(peek().offset(), "expected " + what + ", found " + peek().describe());
    }

    private Token peek() {
        return tokens.get(next);
    }

    private Token take() {
        return tokens.get(next++);
    }
}
