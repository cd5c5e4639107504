// bestmove 0.1.0: a perfect Connect Four player in one file of standard C++11. MIT licence.
//
// It defines init() and next_move(state). next_move gives a best move, 1 to 7, for either colour in any
// legal position, and 0 if the state is invalid or the game is over.
//
// Generated from the Rust sources of bestmove: do not edit. The short names are those of its position,
// search and tables, translated from WebAssembly. The long text is a book of moves in 6000 positions.
// Some judges forbid generated code: read the rules before you submit this.

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "This file needs a little-endian processor, such as x86 or ARM."
#endif

#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <string>

namespace bestmove_submission {

typedef std::uint32_t W;
typedef std::uint64_t Q;
typedef std::int8_t SB;
typedef std::int16_t SH;
typedef std::int32_t SW;
typedef std::int64_t SQ;

// One array holds the engine's stack, constants and tables, then the book, and then the state.
const W Book = 35979264, BookBytes = 6716, State = Book + BookBytes, StateBytes = 16;
alignas(64) static unsigned char Memory[State + StateBytes];
static W SP = 1048576;

template <class Type> inline Type Load(W address, W offset) {
    Type value;
    std::memcpy(&value, Memory + address + offset, sizeof value);
    return value;
}
template <class Type> inline void Store(Type value, W address, W offset) {
    std::memcpy(Memory + address + offset, &value, sizeof value);
}
inline W L1(W address, W offset = 0) { return Load<std::uint8_t>(address, offset); }
inline W L2(W address, W offset = 0) { return Load<std::uint16_t>(address, offset); }
inline W L4(W address, W offset = 0) { return Load<W>(address, offset); }
inline Q L8(W address, W offset = 0) { return Load<Q>(address, offset); }
inline void S1(Q value, W address, W offset = 0) { Store(std::uint8_t(value), address, offset); }
inline void S2(Q value, W address, W offset = 0) { Store(std::uint16_t(value), address, offset); }
inline void S4(Q value, W address, W offset = 0) { Store(W(value), address, offset); }
inline void S8(Q value, W address, W offset = 0) { Store(value, address, offset); }
inline void Fill(W address, W value, W count) { std::memset(Memory + address, value & 255, count); }
inline void Copy(W to, W from, W count) { std::memmove(Memory + to, Memory + from, count); }

// The numbers of ones, of trailing zeros and of leading zeros.
inline W Ones(Q bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return W(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}
template <class Type> inline Type Trailing(Type bits) { return Ones(~bits & (bits - 1)); }
template <class Type> inline Type Leading(Type bits) {
    for (W shift = 1; shift < 8 * sizeof bits; shift *= 2) bits |= bits >> shift;
    return Ones(Type(~bits));
}

const Q K0=0x3f00000000;const Q K1=0x3f0000000000;const Q K2=0x3f000000000000;const Q K3=0x3f3f3f3f3f3f3f;const Q K4=0x40c0c0c0c0c0c0;const Q K5=0xfff8f8f8f8f8f8f8;const Q K6=0x7fc0c0c0c0c0c0c0;const Q K7=0xff000000;
const Q K8=0x1010101010101;const Q K9=0x9e3779b97f4a7c15;const Q K10=0xbf58476d1ce4e5b9;const Q K11=0x94d049bb133111eb;const Q K12=0x3c6ef372fe94f82a;const Q K13=0xdaa66d2c7ddf743f;const Q K14=0x300000000000000;
const Q K15=0x200000000000000;const Q K16=0x100000000000000;const Q K17=0x700000000;const Q K18=0xfffefefe7efefefe;const Q K19=0x100000000;const Q K20=0x10000000000;const Q K21=0x1000000000000;const Q K22=0xffffffff;const Q K23=0x9e3779b1;
const Q K24=0x85ebca6b;const Q K25=0x2a2a2a2a2a2a2a;const Q K26=0x15151515151515;const Q K27=0x40404040404040;const Q K28=0xc0c0c0c0c0c0;const Q K29=0x7070707070707;const Q K30=0x3f3f3f0000;const Q K31=0x1010101010100;
const Q K32=0x404040404040;const Q K33=0xffd5d5d5d5d5d5d5;const Q K34=0xffc0c0c0c0c0c0c0;const Q K35=0x1fc0c0c0c0c0c0c0;const Q K36=0xf00000000000000;const Q K37=0xffffffffffffff;const Q K38=0xf8000000;const Q K39=0xe0000000;
static W F0(W,Q,Q,Q,W);static W F1(Q,Q,W);static W F2(W,Q,Q,Q,W);static void F3(W,W,W,W,W);static void F4(W,W,W);static void F5(W,W,W);static void F6(W,W,W);static W answer(W,W,W,W);static W F8(W,W,Q);static W F9(W,Q,Q,Q,Q);
static void F10(W,Q,Q,Q,Q,W);static void F11(W,W,Q,Q,Q,Q,W);static Q F12(W,W);static Q F13(W,W);static Q F14(W,W);static void F15(W);static void F16();static void F17();static W F18(W,W);static void F19(W,W);static Q F20(W,W,W);
static W F21(W,W);static Q F22(W,W,Q,Q);static W F23(W,W);static W F24(W,W);static void F25(W,Q,W,W,Q);static void F26(W,Q,Q,Q,Q);
static W F0(W a,Q b,Q c,Q d,W e){W f=0,g=0,n=0;Q h=0,i=0,j=0,k=0,l=0,m=0;if(e==0){goto a;}f=L4(a,4);if(f!=0){goto b;}return 0;b:;g=L4(a,8);if(g==0){goto c;}h=c|b;
h=(((((((((((Q(Ones(h&63))*7)+Q(Ones(h&16128)))*7)+Q(Ones(h&4128768)))*7)+Q(Ones(h&1056964608)))*7)+Q(Ones(h&K0)))*7)+Q(Ones(h&K1)))*7)+Q(Ones(h&K2));g=g+((W(h)>>3)&536870904);i=L8(g);S8(i|(Q(1)<<(h&63)),g);if(!(W(i>>(h&63))&1)){goto c;}
return 0;c:;S4(f-1,a,4);j=((c<<1)&c)|((b<<1)&b);h=(j+K3)&K4;k=h-(h>>6);e=e-1;e:;if(!(d==0)){goto d;}return 0;d:;h=j&d;h=h==0?d:h;l=h;h=k&h;h=h==0?l:h;m=h;h=d&h&K5;h=h==0?m:h;h=h&(0-h);d=h^d;i=h^c;n=F0(a,i,b,b&~((i|b)>>1),e);
if(n==0){goto e;}S1(W(h!=0?Trailing<Q>(h):128)>>3,L4(a)+e);a:;return 1;}
static W F1(Q a,Q b,W c){W d=0,f=0,g=0,m=0,y=0,z=0;Q e=0,h=0,i=0,j=0,k=0,l=0,n=0,o=0,p=0,q=0,r=0,s=0,t=0,u=0,v=0,w=0;Q x=0;d=SP-16;SP=d;e=b|a;f=W(Q(Ones(e)));g=f&1;h=(a>>1)&a;n=(h>>2)&h;h=(a>>8)&a;o=n|((h>>16)&h);h=(a>>9)&a;p=o|((h>>18)&h);
h=(a>>7)&a;if((p|((h>>14)&h))!=0){goto a;}i=b&~(e>>1);h=(b>>1)&b;q=(h>>2)&h;h=(b>>8)&b;r=q|((h>>16)&h);h=(b>>9)&b;s=r|((h>>18)&h);h=(b>>7)&b;if(!((s|((h>>14)&h))==0)){goto b;}j=i;goto c;b:;e:;k=(i-1)&i;if(k==i){goto d;}j=k^i;i=k;h=j^b;
l=(h>>1)&h;t=(l>>2)&l;l=(h>>8)&h;u=t|((l>>16)&l);l=(h>>9)&h;h=(h>>7)&h;if((u|((l>>18)&l)|((h>>14)&h))!=0){goto e;}h=(k-1)&k;if(h==k){goto c;}f:;i=h;h=k^i;v=h;h=h^b;k=(h>>1)&h;w=(k>>2)&k;k=(h>>8)&h;x=w|((k>>16)&k);k=(h>>9)&h;h=(h>>7)&h;
j=((x|((k>>18)&k)|((h>>14)&h))==0?v:0)|j;k=i;h=i&(i-1);if(i!=h){goto f;}goto c;d:;g=g^1;m=2;goto g;a:;m=2;goto g;c:;S8(1000,d,8);S4(c,d,4);m=5;if(!(e==0)){goto h;}goto g;h:;c=c-1;l=a;k=b;i=j;g=f;j:;h=l;if(i==0){goto i;}
l=((k<<1)&k)|((h<<1)&h);e=l&i;e=e==0?i:e;l=(l+K3)&K6;l=e&(l-(l>>6));l=l==0?e:l;i=i&l&K5;i=i==0?l:i;i=i&(0-i);S1(W(i!=0?Trailing<Q>(i):128)>>3,c+g);l=i^k;i=h&~((l|h)>>1);k=h;g=g-1;if(g!=0){goto j;}goto g;i:;y=F0(d+4,a,b,j,f);
if(y!=0){goto g;}if(L4(d,8)==0){goto k;}m=3;goto g;k:;g=0;z=F2(L4(d,4),a,b,j,f);m=z;g:;SP=d+16;return (g<<8)|(m&255);}
static W F2(W a,Q b,Q c,Q d,W e){W f=0,g=0;f=SP-102960;SP=f;if(W(102944)==0){goto a;}Fill(f,0,102944);a:;S4(1000000,f,102952);S4(a,f,102948);S4(f,f,102956);g=F0(f+102948,b,c,d,e);a=g;e=L4(f,102952);SP=f+102960;return a!=0?5:e!=0?W(3):4;}
static void F3(W a,W b,W c,W d,W e){W f=0,g=0,r=0,s=0,t=0,w=0;Q h=0,i=0,j=0,k=0,l=0,m=0,n=0,o=0,p=0,q=0,u=0,v=0,x=0,y=0,z=0,a0=0;Q b0=0;f=SP-192;SP=f;g=0;h=L8(d);i=L8(e);j=L8(d,8);k=L8(e,8);if(((h&~i)|(j&~k))==0){goto a;}goto b;a:;
l=L8(d,16);m=L8(e,16);n=L8(d,24);o=L8(e,24);if(((l&~m)|(n&~o))!=0){goto b;}g=0;p=(h<<56)|((h&65280)<<40)|(((h&16711680)<<24)|((h&K7)<<8))|(((h>>8)&K7)|((h>>24)&16711680)|(((h>>40)&65280)|(h>>56)));
p=(p>>8)+(((l<<56)|((l&65280)<<40)|(((l&16711680)<<24)|((l&K7)<<8))|(((l>>8)&K7)|((l>>24)&16711680)|((l>>40)&65280))|p)>>8)+K8;q=h+(l|h)+K8;r=p<q;p=r!=0?p:q;q=p+K9;q=((q>>30)^q)*K10;q=((q>>27)^q)*K11;s=c-16;x=(q>>31)^q;q=Q((s>c?0:s)+1);
F26(f+64,x,0,q,0);t=L4(f,72);if(c<t){goto c;}if((c-t)>=16){goto d;}goto b;c:;F4(t,c,c);std::abort();d:;t=b+t;u=p+K12;u=((u>>30)^u)*K10;u=((u>>27)^u)*K11;y=L8(t)&((u>>31)^u);u=p+K13;u=((u>>30)^u)*K10;u=((u>>27)^u)*K11;
if(!(W(Q(Ones(y^(L8(t,8)&((u>>31)^u)))))&1)){goto b;}v=p|K14;u=v+K9;u=((u>>30)^u)*K10;u=((u>>27)^u)*K11;F26(f+48,(u>>31)^u,0,q,0);s=L4(f,56);if(c<s){goto e;}g=0;if((c-s)<16){goto f;}s=b+s;u=v+K12;u=((u>>30)^u)*K10;u=((u>>27)^u)*K11;
z=L8(s)&((u>>31)^u);u=v+K13;u=((u>>30)^u)*K10;u=((u>>27)^u)*K11;g=W(Q(Ones(z^(L8(s,8)&((u>>31)^u))))&1)<<1;f:;v=p|K15;u=v+K9;u=((u>>30)^u)*K10;u=((u>>27)^u)*K11;F26(f+32,(u>>31)^u,0,q,0);s=L4(f,40);if(c<s){goto g;}t=0;if((c-s)<16){goto h;}
s=b+s;u=v+K12;u=((u>>30)^u)*K10;u=((u>>27)^u)*K11;a0=L8(s)&((u>>31)^u);u=v+K13;u=((u>>30)^u)*K10;u=((u>>27)^u)*K11;t=W(Q(Ones(a0^(L8(s,8)&((u>>31)^u))))&1);h:;u=p|K16;p=u+K9;p=((p>>30)^p)*K10;p=((p>>27)^p)*K11;F26(f+16,(p>>31)^p,0,q,0);
s=L4(f,24);if(c<s){goto i;}w=(g|t)<<1;g=0;t=0;if((c-s)<16){goto j;}s=b+s;p=u+K12;p=((p>>30)^p)*K10;p=((p>>27)^p)*K11;b0=L8(s)&((p>>31)^p);p=u+K13;p=((p>>30)^p)*K10;p=((p>>27)^p)*K11;t=W(Q(Ones(b0^(L8(s,8)&((p>>31)^p))))&1);j:;t=w|t;
if(t==7){goto b;}s=r!=0?6-t:t;if(((h^i)|(j^k))!=0){goto k;}g=1;if(((l^m)|(n^o))==0){goto b;}k:;F5(f+80,d,s);S4(e,f,188);S4(c,f,184);S4(b,f,180);S4(f+160,f,176);S4(7,f,168);S4(f+152,f,164);S4(f+80,f,172);F6(f+8,f+144,f+164);s=L1(f,9);
g=L1(f,8);b:;S1(s,a,1);S1(g&1,a);SP=f+192;return;e:;F4(s,c,c);std::abort();g:;F4(s,c,c);std::abort();i:;F4(s,c,c);std::abort();}
static void F4(W,W,W){F16();std::abort();}
static void F5(W a,W b,W c){Q d=0,e=0,f=0,g=0,h=0,i=0,j=0,k=0,l=0;d=0;e=L8(b,24);f=L8(b,16);g=(f>>1)&f;j=(g>>2)&g;g=(f>>8)&f;k=j|((g>>16)&g);g=(f>>9)&f;l=k|((g>>18)&g);g=(f>>7)&f;if((l|((g>>14)&g))==0){goto a;}h=0;goto b;a:;g=L8(b);d=f|g;
if(d!=K3){goto c;}d=0;h=0;goto b;c:;h=0;d=(d+K8)&(Q(63)<<((Q(c<<3)&248)&63));if(!(d==0)){goto d;}d=0;goto b;d:;i=L8(b,8);g=g|d;b=L4(b,32);d=1;b:;S8(g,a,32);S8(f,a,16);S8(d,a);S8(K17,a,64);S4(b,a,48);S8(i,a,40);S8(e,a,24);S8(h,a,8);
S4(L4(0,1048576),a,72);S4(L4(0,1048579),a+75);}
static void F6(W a,W b,W c){W d=0,e=0,f=0,g=0,h=0,i=0,j=0,k=0,l=0;Q m=0,n=0,o=0,p=0,q=0,r=0,s=0,t=0,u=0,v=0;d=SP-64;SP=d;e=0;f=L4(b);g=L4(b,4);if(f==g){goto a;}h=L4(c,8);if(!(L4(h)&1)){goto b;}i=L4(c,24);j=L4(c,20);k=L4(c,16);l=L4(c);e:;
c=f;f=c+1;S4(f,b);if(!(L4(h)&1)){goto c;}m=L8(h,32);n=(m>>1)&m;q=(n>>2)&n;n=(m>>8)&m;r=q|((n>>16)&n);n=(m>>9)&m;s=r|((n>>18)&n);n=(m>>7)&m;if((s|((n>>14)&n))!=0){goto c;}o=L8(h,16);n=m|o;if(n==K3){goto c;}c=L1(l+c);
n=(n+K8)&((c&255)<8?Q(63)<<((Q(c<<3)&248)&63):0);if(n==0){goto c;}n=o|n;o=(n>>1)&n;t=(o>>2)&o;o=(n>>8)&n;u=t|((o>>16)&o);o=(n>>9)&n;v=u|((o>>18)&o);o=(n>>7)&n;if((v|((o>>14)&o))!=0){goto c;}if((n|m)==K3){goto c;}o=L8(h,40);p=L8(h,24);
c=L4(h,48);S8(n,d,32);S8(m,d,16);S4(c,d,48);S8(p,d,40);S8(o,d,24);F3(d+8,k,j,d+16,i);if(L1(d,8)!=0){goto d;}c:;if(g!=f){goto e;}goto a;d:;f=L1(d,9);e=1;goto f;b:;S4(g,b);a:;f:;S1(f,a,1);S1(e,a);SP=d+64;}
static W answer(W a,W b,W c,W d){W e=0,f=0,g=0,h=0,i=0,j=0,k=0,l=0,m=0,n=0,o=0,p=0,q=0,r=0,s=0,e0=0;W i0=0,j0=0,k0=0,l0=0;Q t=0,u=0,v=0,w=0,x=0,y=0,z=0,a0=0,b0=0,c0=0,d0=0,f0=0,g0=0,h0=0;e=SP-240;SP=e;f=0;if(b!=14){goto a;}b=L1(a);
g=b>57?((b-65)&~W(32))+10:b-48;if(g>=16){goto a;}b=L1(a,1);h=b>57?((b-65)&~W(32))+10:b-48;if(h>15){goto a;}b=L1(a,2);i=b>57?((b-65)&~W(32))+10:b-48;if(i>15){goto a;}b=L1(a,3);j=b>57?((b-65)&~W(32))+10:b-48;if(j>15){goto a;}b=L1(a,4);
k=b>57?((b-65)&~W(32))+10:b-48;if(k>15){goto a;}b=L1(a,5);l=b>57?((b-65)&~W(32))+10:b-48;if(l>15){goto a;}b=L1(a,6);m=b>57?((b-65)&~W(32))+10:b-48;if(m>15){goto a;}b=L1(a,7);n=b>57?((b-65)&~W(32))+10:b-48;if(n>15){goto a;}b=L1(a,8);
o=b>57?((b-65)&~W(32))+10:b-48;if(o>15){goto a;}b=L1(a,9);p=b>57?((b-65)&~W(32))+10:b-48;if(p>15){goto a;}b=L1(a,10);q=b>57?((b-65)&~W(32))+10:b-48;if(q>15){goto a;}b=L1(a,11);r=b>57?((b-65)&~W(32))+10:b-48;if(r>15){goto a;}b=L1(a,12);
s=b>57?((b-65)&~W(32))+10:b-48;if(s>15){goto a;}b=L1(a,13);b=b>57?((b-65)&~W(32))+10:b-48;if(b>15){goto a;}t=(((Q(k|((j<<4)|((i|((h<<4)|(g<<8)))<<8)))<<8)|Q(l<<4)|Q(m))<<8)|Q(n<<4)|Q(o);u=(t<<8)|Q(p<<4)|Q(q);v=u<<12;
w=v|Q((s<<4)|(r<<8))|Q(b);w=(w<<56)|((w&65280)<<40)|(((w&16711680)<<24)|((w&K7)<<8))|(((u<<4)&K7)|((u>>12)&16711680)|(((t>>20)&65280)|(v>>56)));u=w>>8;b=W(u)&255;if(b==0){goto a;}b=Leading<W>(b)^31;if(b>6){goto a;}g=W(w);a=(g>>16)&255;
if(a==0){goto a;}a=Leading<W>(a)^31;if(a>6){goto a;}if(g<16777216){goto a;}g=Leading<W>(g>>24)^31;if(g>6){goto a;}h=W(w>>32)&255;if(h==0){goto a;}h=Leading<W>(h)^31;if(h>6){goto a;}i=W(w>>40)&255;if(i==0){goto a;}i=Leading<W>(i)^31;
if(i>6){goto a;}j=W(w>>48)&255;if(j==0){goto a;}j=Leading<W>(j)^31;if(j>6){goto a;}if(w<K16){goto a;}k=Leading<W>(W(w>>56))^31;if(k>6){goto a;}w=Q(~(~W(0)<<(j&31)));v=Q(~(~W(0)<<(k&31)));
t=(w<<40)|(v<<48)|((Q(~(~W(0)<<(i&31)))<<32)|Q((~(~W(0)<<(a&31))<<8)|~(~W(0)<<(b&31))|(~(~W(0)<<(g&31))<<16)|(~(~W(0)<<(h&31))<<24)));x=~t;w=(w>>24)|(v>>16);if(!((((x<<1)&t&K18)|(((~w<<1)|(x>>63))&w))==0)){goto a;}v=0;y=t&~u;x=y;z=w;
a0=Q(Ones(w));u=t&u;switch(W((W(Q(Ones(y))+a0)-W(Q(Ones(u))))&255)){case 0:goto b;case 1:goto c;default:goto a;}c:;x=u;z=0;u=y;v=w;b:;f=0;if(W(120)==0){goto d;}Fill(e+112,0,120);d:;e0=F1(x,u,e+112);if((e0&255)!=5){goto a;}
if(((t^K3)|w)==0){goto a;}y=((u>>1)|(v<<63))&u;w=(v>>1)&v;b0=((u>>8)|(v<<56))&u;f0=((y>>2)|(w<<62))&y;y=(v>>8)&v;c0=((u>>9)|(v<<55))&u;g0=f0|(((b0>>16)|(y<<48))&b0);b0=(v>>9)&v;d0=((u>>7)|(v<<57))&u;h0=g0|(((c0>>18)|(b0<<46))&c0);
c0=(v>>7)&v;if((h0|(((d0>>14)|(c0<<50))&d0)|(((w>>2)&w)|((y>>16)&y)|((b0>>18)&b0)|((c0>>14)&c0)))!=0){goto a;}S8(u,e,80);S8(x,e,64);S1(8,e,99);S2(1030,e,97);S1(7,e,96);S8(v,e,88);S8(z,e,72);if(d==0){goto e;}b=d-1;f=c+1;a=W(Q(Ones(t))+a0);
if(a<L1(c)){goto f;}if(!(a&1)){goto g;}S8(0,e,136);S8(1,e,128);S8(0,e,120);S8(0,e,112);S4(134481415,e,144);F3(e+56,f,b,e+112,e+64);if(L1(e,56)==0){goto h;}b=L1(e,57);goto i;f:;
w=(x<<56)|((x&65280)<<40)|(((x&16711680)<<24)|((x&K7)<<8))|(((x>>8)&K7)|((x>>24)&16711680)|(((x>>40)&65280)|(x>>56)));
w=(w>>8)+(((u<<56)|((u&65280)<<40)|(((u&16711680)<<24)|((u&K7)<<8))|(((u>>8)&K7)|((u>>24)&16711680)|((u>>40)&65280))|w)>>8)+K8;t=t+x+K8;a=w<t;w=a!=0?w:t;i0=F8(f,b,w|K14);j0=F8(f,b,w|K15);k0=F8(f,b,w|K16);
b=((i0&253)<<2)|((j0&253)<<1)|(k0&253);if(b==7){goto e;}b=a!=0?6-b:b;goto i;h:;S8(0,e,136);S8(256,e,128);S8(0,e,120);S8(0,e,112);S4(134481415,e,144);F3(e+48,f,b,e+112,e+64);if(L1(e,48)==0){goto j;}b=L1(e,49);goto i;j:;S8(0,e,136);
S8(65536,e,128);S8(0,e,120);S8(0,e,112);S4(134481415,e,144);F3(e+40,f,b,e+112,e+64);if(L1(e,40)==0){goto k;}b=L1(e,41);goto i;k:;S8(0,e,136);S8(16777216,e,128);S8(0,e,120);S8(0,e,112);S4(134481415,e,144);F3(e+32,f,b,e+112,e+64);
if(L1(e,32)==0){goto l;}b=L1(e,33);goto i;l:;S8(0,e,136);S8(K19,e,128);S8(0,e,120);S8(0,e,112);S4(134481415,e,144);F3(e+24,f,b,e+112,e+64);if(L1(e,24)==0){goto m;}b=L1(e,25);goto i;m:;S8(0,e,136);S8(K20,e,128);S8(0,e,120);S8(0,e,112);
S4(134481415,e,144);F3(e+16,f,b,e+112,e+64);if(L1(e,16)==0){goto n;}b=L1(e,17);goto i;g:;F3(e,f,b,1048592,e+64);if(L1(e)==0){goto e;}b=L1(e,1);goto i;n:;S8(0,e,136);S8(K21,e,128);S8(0,e,120);S8(0,e,112);S4(134481415,e,144);
F3(e+8,f,b,e+112,e+64);if(L1(e,8)==0){goto e;}b=L1(e,9);goto i;e:;S4(0,e,184);S8(L8(0,1048648),e+152);S8(L8(0,1048656),e+160);S8(L8(0,1048664),e+168);S8(L8(0,1048672),e+176);S4(164864,e,140);S4(34603264,e,136);S4(4194304,e,132);
S4(1048832,e,128);S8(1024,e,120);S8(0,e,112);S8(L8(0,1048640),e,144);l0=F9(e+112,x,z,u,v);b=(l0&16711680)>>16;i:;f=(b+1)&255;a:;SP=e+240;return f;}
static W F8(W a,W b,Q c){W d=0,f=0,g=0;Q e=0;d=SP-16;SP=d;e=c+K9;e=((e>>30)^e)*K10;e=((e>>27)^e)*K11;f=b-16;F26(d,(e>>31)^e,0,Q((f>b?0:f)+1),0);f=L4(d,8);if(b<f){goto a;}g=2;if((b-f)<16){goto b;}b=a+f;e=c+K12;e=((e>>30)^e)*K10;
e=((e>>27)^e)*K11;c=c+K13;c=((c>>30)^c)*K10;c=((c>>27)^c)*K11;g=W(Q(Ones((L8(b)&((e>>31)^e))^(L8(b,8)&((c>>31)^c))))&1);b:;SP=d+16;return g;a:;F4(f,b,b);std::abort();}
static W F9(W a,Q b,Q c,Q d,Q e){W f=0,i=0,j=0,k=0,l=0,m=0,n=0,o=0,p=0,q=0,r=0,s=0,t=0,u=0,v=0,w=0;W x=0,y=0;Q g=0,h=0;f=SP-64;SP=f;F10(f+8,b,c,d,e,0);g=((L8(f,16)|L8(f,8))+K8)&K3;h=g&L8(f,24);if(h==0){goto a;}
i=43-W(Q(Ones(d|b))+Q(Ones(e|c)));j=(i>43?0:i)>>1;k=j;goto b;a:;i=W(Q(Ones(d|b))+Q(Ones(e|c)));h=L8(f,48);if(h==0){goto c;}l=41-i;l=(l>43?0:l)>>1;k=l<18?l:18;i=40-i;i=(i>43?0:i)>>1;j=0-(i<18?i:18);goto b;c:;i=42-i;j=0-((i>43?0:i)>>1);k=j;
h=g;b:;if((h&1056964608)==0){goto d;}m=3;goto e;d:;if((h&4128768)==0){goto f;}m=2;goto e;f:;if((h&K0)==0){goto g;}m=4;goto e;g:;if((h&16128)==0){goto h;}m=1;goto e;h:;if((h&K1)==0){goto i;}m=5;goto e;i:;if((h&63)==0){goto j;}m=0;goto e;j:;
m=!(h&K2)?W(0):6;e:;i=W(SB(j));n=SW(i)>SW(~W(126))?i:~W(126);if(SW(n)>=SW(W(SB(k)))){goto k;}o=W(Q(Ones(d|b))+Q(Ones(e|c)));p=(42-o)*5;q=o&1;r=q^1;t:;s=W(SB(n));l=W(SB(k));if(SW(s)>=SW(l)){goto l;}t=W(SB(n+1));i=W(SB(SW(l)>SW(t)?k-1:t));
n=W(SB(n+2));n=SW(n)<SW(l)?n:l;if(SW(n)>0){goto m;}if(SW(i)<1){goto n;}u=r;v=i;w=44-((i<<1)&254);w=w>44?0:w;x=w-r;y=(x>w?0:x)-o;w=44-(((1-n)&255)<<1);w=w>44?0:w;x=w-q;if(y>=((x>w?0:x)-o)){goto n;}goto o;m:;n=i;u=r;v=i;if(SW(i)>0){goto o;}
n:;v=1-n;i=n;u=q;o:;n=44-((v&255)<<1);n=n>44?0:n;u=n-u;if((((u>n?0:u)-o)*10)<=p){goto p;}i=t;if(SW(s)>SW(~W(0))){goto p;}i=SW(l)<1?k:q;p:;F11(f,a,b,c,d,e,i);switch(W(L1(f))){case 0:goto q;case 1:goto r;case 2:goto k;default:goto q;}q:;
m=L1(f,1);j=i;goto s;r:;k=i-1;s:;i=W(SB(j));n=SW(i)>SW(~W(126))?i:~W(126);if(SW(n)<SW(W(SB(k)))){goto t;}k:;SP=f+64;return ((k&255)<<8)|(m<<16)|(j&255);l:;F15(28);std::abort();}
static void F10(W a,Q b,Q,Q d,Q,W f){Q g=0,h=0,i=0,j=0,k=0,l=0,m=0,n=0,o=0;S4(0,a,52);S4(f,a,48);S8(0,a,32);S8(d,a,8);S8(b,a);g=d>>7;h=g&d;k=((h<<14)&((d<<21)|g))|((d<<2)&(d<<1)&(d<<3))|((h>>7)&((d>>21)|(d<<7)));g=d>>8;h=g&d;
l=k|((h<<16)&((d<<24)|g))|((h>>8)&((d>>24)|(d<<8)));g=d>>9;h=g&d;m=l|((h<<18)&((d<<27)|g))|((h>>9)&((d>>27)|(d<<9)));d=d|b;h=~d&K3;g=m&h;S8(g,a,24);i=b>>7;j=i&b;n=((j<<14)&((b<<21)|i))|((b<<2)&(b<<1)&(b<<3))|((j>>7)&((b>>21)|(b<<7)));
i=b>>8;j=i&b;o=n|((j<<16)&((b<<24)|i))|((j>>8)&((b>>24)|(b<<8)));i=b>>9;j=i&b;S8((o|((j<<18)&((b<<27)|i))|((j>>9)&((b>>27)|(b<<9))))&h,a,16);b=d+K8;d=g&b;S8(((!(d&(d-1))?d:0)|(d==0?b&K3:0))&~(g>>1),a,40);}
static void F11(W a,W b,Q c,Q d,Q e,Q f,W g){W h=0,i=0,j=0,k=0,l=0,m=0,n=0,o=0,p=0,q=0,r=0;Q s=0,t=0,u=0,v=0,w=0;h=SP;i=h;h=(h-1152)&~W(63);SP=h;if(SW(W(SB(g)))>0){goto a;}j=W(Q(Ones((e|c)^(f|d)))&1);g=1-g;goto b;a:;
j=W(Q(Ones((e|c)^(f|d)))&1)^1;b:;k=L4(b,20);if(k<=4095){goto c;}l=k/36;m=l<<3;if(k<m){goto d;}n=L4(b,28);if(n<41){goto e;}o=Leading<W>((n<<3)/322)^31;p=W(64)<<(o&31);q=p>>3;if(n<q){goto d;}r=n-q;q=p>>1;if(r<q){goto d;}n=W(2)<<(o&31);
if((p>>5)!=n){goto f;}o=(r-q)<<3;if(n>o){goto g;}o=L4(b,16);r=L4(b,24);S8(0,h+520);S8(0,h+528);S8(0,h+536);S8(L8(b+40),h+936);S8(L8(b+48),h+944);S8(L8(b+56),h+952);S8(L8(b+64),h+960);S4(n,h,1008);S4(n,h,1000);S4(n,h,992);S8(0,h,512);
S8(L8(b,32),h,928);S4(r,h,988);p=r+p;S4(p,h,996);S4(p+(q<<3),h,1004);p=n-2;S4(p,h,1012);S8(0,h+552);S4(o,h,1016);S4(m,h,1020);S4(o+(m<<3),h,1024);S4(k-m,h,1028);S4(l-24,h,1032);S8(0,h,544);n=44-((g<<1)&254);n=n>44?0:n;k=n-j;n=k>n?0:k;
S8((Q(~n&1)<<40)|((Q(g)&255)<<32)|Q(n),h,1036);S8(0,h,976);S8(((c<<56)|((c&65280)<<40)|(((c&16711680)<<24)|((c&K7)<<8))|(((c>>8)&K7)|((c>>24)&16711680)|(((c>>40)&65280)|(c>>56))))>>8,h,896);
S8(((e<<56)|((e&65280)<<40)|(((e&16711680)<<24)|((e&K7)<<8))|(((e>>8)&K7)|((e>>24)&16711680)|(((e>>40)&65280)|(e>>56))))>>8,h,904);S4(L4(b,72),h,984);g=n-W(Q(Ones(e|c))+Q(Ones(f|d)));n=g>n?0:g;S4(n,h,968);S4(n<16?n:16,h,972);s=L8(b);
t=L8(b,8);if(W(320)==0){goto h;}Fill(h+576,0,320);h:;if(W(512)==0){goto i;}Fill(h,0,512);i:;S8(t,h,920);S8(s,h,912);S1(0,h,1044);F10(h+1096,c,d,e,f,n);e=L8(h,1104)|L8(h,1096);S4(p&W((((e&K22)*K23)+((e>>32)*K24))>>22),h,1148);n=L4(h,1144);
if((n&1)!=0){goto j;}u=F12(h,h+1096);e=u;goto k;j:;if(n==3){goto l;}v=F13(h,h+1096);e=v;goto k;l:;w=F14(h,h+1096);e=w;k:;S8(L8(h,920),b,8);S8(L8(h,912),b);h=L4(h,980);S1(W(e!=0?Trailing<Q>(e):128)>>3,a,1);S1(h!=0?2:W(e==0),a);SP=i;return;
c:;F15(49);std::abort();d:;F16();std::abort();e:;F17();std::abort();f:;F15(67);std::abort();g:;F4(0,n,o);std::abort();}
static Q F12(W a,W b){W c=0,d=0,e=0,i=0,j=0,q=0,s=0,t=0,u=0,v=0,w=0,y=0,z=0,a0=0,b0=0,g0=0;W h0=0,i0=0,j0=0,k0=0,l0=0,x0=0,f1=0,p1=0,s1=0;Q f=0,g=0,h=0,k=0,l=0,m=0,n=0,o=0,p=0,r=0,x=0,c0=0,d0=0,e0=0,f0=0,m0=0;
Q n0=0,o0=0,p0=0,q0=0,r0=0,s0=0,t0=0,u0=0,v0=0,w0=0,y0=0,z0=0,a1=0,b1=0,c1=0,d1=0;Q e1=0,g1=0,h1=0,i1=0,j1=0,k1=0,l1=0,m1=0,n1=0,o1=0,q1=0,r1=0;c=SP;d=c;e=(c-448)&~W(63);SP=e;f=L8(a,912);if(f<L8(a,920)){goto a;}
S8((L4(a,976)!=0?Q(256):1024)+f,a,920);a:;g=L8(b,40);if(L4(a,980)!=0){goto b;}h=f;i=L4(b,48);j=L4(a,972);if(i<j){goto c;}x0=F18(a,b);if(x0!=0){goto d;}h=L8(a,912);c:;S8(h+1,a,912);if(i!=4){goto e;}c=L4(a,1012);k=L8(b);h=L8(b,24);l=L8(b,32);
m=L8(b,8);S4(3,e,48);S8(m,e);l=(l<<1)&g;l=(l==0?g&(0-g):0)|l;S8(l,e,32);S8(h&~l,e,16);h=l|k;S8(h,e,8);m=h|m;S4(c&W((((m&K22)*K23)+((m>>32)*K24))>>22),e,52);n=h>>9;y0=(h<<27)|n;n=n&h;o=h>>8;z0=(h<<24)|o;o=o&h;p=h>>7;a1=(h<<21)|p;p=p&h;
n=~m&((y0&(n<<18))|((z0&(o<<16))|((a1&(p<<14))|((h<<2)&(h<<1)&(h<<3))|(((h>>21)|(h<<7))&(p>>7)))|(((h>>24)|(h<<8))&(o>>8)))|(((h>>27)|(h<<9))&(n>>9)))&K3;S8(n,e,24);m=m+K8;h=n&m;h=((!(h&(h-1))?h:0)|(h==0?m&K3:0))&~(n>>1);S8(h,e,40);
if(h==0){goto e;}b1=F14(a,e);if(b1==0){goto f;}e:;q=0;if(W(329)==0){goto g;}Fill(e,0,329);g:;r=Q(Ones(g));c=W(r);s=c>1?c:1;t=e+64;u=e+256;v=e+192;w=e+128;x=0;y=0;z=0;s:;S4(a,e,392);c=e+392;a0=L4(e,392);S4(b,e,392);b0=L4(e,392);g=L8(b0,40);
if(z==0){goto h;}if(z<8){goto i;}c=z&~W(7);j:;g=(g-1)&g;g=(g-1)&g;g=(g-1)&g;g=(g-1)&g;g=(g-1)&g;g=(g-1)&g;g=(g-1)&g;g=(g-1)&g;c=c-8;if(c!=0){goto j;}i:;if(!(z&7)){goto h;}c=q&7;k:;g=(g-1)&g;c=c-1;if(c!=0){goto k;}h:;c=(z<<3)&56;h=g&(0-g);
S8(h,e|c);k=L8(b0,8);g=L8(b0);m=h|k|g;c0=((((m&K22)*K23)+((m>>32)*K24))>>22)&Q(L4(a0,1012));S8(c0,u+c);g=g|h;l=g>>9;c1=(g<<27)|l;l=l&g;n=g>>8;d1=(g<<24)|n;n=n&g;o=g>>7;e1=(g<<21)|o;o=o&g;
d0=(c1&(l<<18))|((d1&(n<<16))|((e1&(o<<14))|((g<<2)&(g<<1)&(g<<3))|(((g>>21)|(g<<7))&(o>>7)))|(((g>>24)|(g<<8))&(n>>8)))|(((g>>27)|(g<<9))&(l>>9));o=~m&K3;n=d0&o;S8(n,t+c);m=m+K8;l=n&m;l=((!(l&(l-1))?l:0)|(l==0?m&K3:0))&~(n>>1);S8(l,w+c);
if(h==0){goto l;}if(l==0){goto m;}l:;c=0;b0=L4(b0,48);e0=L8(a0,1036);if((b0+4)<W(SW(W(e0>>8))>>24)){goto n;}f0=K25;p=m&K25;l=~Q(0);if(!(e0&K20)){goto o;}l=((n&K26)+K3)&K27;l=(l-(l>>6))&p;e0=l&(0-l);l=(e0+K3)&K27;f0=(l-(l>>6))^K25;
l=e0!=0?~Q(0):0;p=e0^p;o:;f1=h!=0;h=f0&~p&o;h=(o&~(((W(l)&1)!=0?h:n<<1)|(K28-(h&l&d0))))|k;n=(h>>8)&h;g1=(n>>16)&n;n=(h>>7)&h;h1=g1|((n>>14)&n);n=(h>>9)&h;h=(h>>1)&h;c=f1&W((h1|((n>>18)&n)|(l&(h>>2)&h))==0);n:;c=c<<(z&31);if(b0>4){goto p;}
goto q;m:;y=W(1)<<(z&31);k=L8(b);goto r;p:;b0=L4(a0,988)+(W(c0)<<5);g=~g;x=((((L8(b0,8)&g)==m?Q(2):0)|Q((L8(b0)&g)==m)|((L8(b0,16)&g)==m?Q(4):0)|((L8(b0,24)&g)==m?Q(8):0))<<(Q((z<<2)&60)&63))|x;q:;y=c|y;q=q+1;z=z+1;if(z!=s){goto s;}k=L8(b);
if(y!=0){goto r;}g=x&(~Q(0)>>((r*60)&63));n=Q(SB(Q(1-L1(a,1040))));b0=L4(a,996);s=L4(a,988);a0=L4(a,1012);v:;h=(g-1)&g;if(h!=g){goto t;}l=0;goto u;t:;m=h^g;g=h;c=W(Trailing<Q>(m));z=(c<<1)&56;q=a0&L4(u+z);y=c&3;c=b0+(q<<7)+(y<<5);
m=L8(c,16);o=Q(SQ(m)>>56);if(SQ(o)<SQ(n)){goto v;}g=h;c0=L8(c,8);l=L8(e|z);d0=k|l;h=d0^K3;p=(h>>7)&h;e0=L8(c);i1=c0&(p>>14)&p;p=(h>>1)&h;j1=i1|(e0&(p>>2)&p);p=(h>>8)&h;k1=j1|(m&(p>>16)&p);p=L8(c,24);h=(h>>9)&h;
if((k1|(p&(h>>18)&h))!=0){goto v;}S8(o,a,552);g=L8(s+(q<<5)+(y<<3));S8(p&117901063,a,536);S8(m&1061109567,a,528);S8(c0&943208504,a,520);S8(e0&K29,a,512);S8(g&(d0|L8(b,8)),a,544);goto u;r:;S4(i-1,e,440);S8(L8(b,8),e,392);
c=(Trailing<W>(y)&7)<<3;S4(L8(u+c),e,444);S8(L8(w+c),e,432);l=L8(e|c);S8(l,e,424);S8(L8(t+c),e,416);S8(k|l,e,400);S8(L8(b,24)&~l,e,408);F19(a,e+392);u:;if(i<j){goto w;}if(!(l==0)){goto w;}l1=F20(a,b,e);l=l1;w:;if(!(l==0)){goto f;}
if(L1(e,328)!=0){goto x;}b0=0;y:;S4(a,e,392);c=e+392;S4(b,e,392);c=(b0<<3)&56;h=L8(t+c);z=L4(e,392);m=h&~(L8(z,24)<<1);g=L8(e|c);m1=h&~L8(z,16);h=((L8(z)|L8(z,8)|g)+K8)&K3;
S8(g==0?0:(((Q(Ones(m))<<9)-(Q(Ones(L8(w+c)))<<8))+(((!(g&K30)?Q(200):222)+(!(m1&h)?Q(0):24)+(!(m&(h<<1))?Q(0):24))<<5))|L8(c,1048680),v+c);b0=b0+1;if(b0<W(Q(Ones(L8(z,40))))){goto y;}x:;c0=0;s=L4(e,248);v=L4(e,240);c=s>v?s:v;g0=L4(e,232);
h0=L4(e,224);z=g0>h0?g0:h0;c=c>z?c:z;i0=L4(e,216);j0=L4(e,208);z=i0>j0?i0:j0;k0=L4(e,200);l0=L4(e,192);b0=k0>l0?k0:l0;z=z>b0?z:b0;c=c>z?c:z;if(c!=0){goto z;}p=127;f0=0;x=0;r=0;m0=0;goto a0;z:;n0=L8(b,8);g=n0^K3;h=(g>>9)&g;o0=(h>>18)&h;
h=(g>>8)&g;p0=(h>>16)&h;h=(g>>7)&g;q0=(h>>14)&h;g=(g>>1)&g;r0=(g>>2)&g;q=i-1;s0=~n0;t0=k|n0;u0=L8(b,24);p=127;v0=L8(e,320);m0=0;r=0;x=0;f0=0;c0=0;g0:;z=(c<<3)&56;h=L8(t+z);g=L8(w+z);b0=L4(u+z);l=L8(e|z);S1((v0&l)!=0,a,1044);S4(b0,e,444);
S8(g,e,432);S8(l,e,424);S8(h,e,416);S8(k|l,e,400);S8(n0,e,392);S8(u0&~l,e,408);S4(q,e,440);if(q!=3){goto b0;}n1=F14(a,e+392);if(!(n1==0)){goto c0;}goto f;b0:;if(!(g&(g-1))){goto d0;}n=Q(SB(L1(a,1040)));z=(L4(a,1012)&b0)|1;
y=L4(a,988)+(z<<5);w0=l|t0;g=w0+K8;g=((L8(y,8)&s0)==g?Q(2):0)|Q((L8(y)&s0)==g)|((L8(y,16)&s0)==g?Q(4):0)|((L8(y,24)&s0)==g?Q(8):0);b0=L4(a,996)+(z<<7);f0:;h=(g-1)&g;if(h==g){goto e0;}m=h^g;g=h;a0=W(Trailing<Q>(m));z=b0+(a0<<5);m=L8(z,16);
o=Q(SQ(m)>>56);if(SQ(o)<SQ(n)){goto f0;}g=h;h=L8(z,8);d0=L8(z);e0=L8(z,24);if(((h&q0)|(d0&r0)|(m&p0)|(e0&o0))!=0){goto f0;}S8(o,a,552);g=L8(y+(a0<<3));S8(e0&117901063,a,536);S8(m&1061109567,a,528);S8(h&943208504,a,520);S8(d0&K29,a,512);
S8(g&w0,a,544);goto c0;e0:;o1=F13(a,e+392);if(o1==0){goto f;}goto c0;d0:;p1=F21(a,e+392);if(p1==0){goto f;}c0:;g=L8(a,552);p=SQ(g)<SQ(p)?g:p;c0=L8(a,544)|c0;m0=L8(a,536)|m0;r=L8(a,528)|r;x=L8(a,520)|x;f0=L8(a,512)|f0;z=s-c;b0=v-c;
z=z>b0?z:b0;b0=g0-c;a0=h0-c;b0=b0>a0?b0:a0;z=z>b0?z:b0;b0=i0-c;a0=j0-c;b0=b0>a0?b0:a0;a0=k0-c;y=l0-c;a0=a0>y?a0:y;b0=b0>a0?b0:a0;a0=0-c;b0=b0>a0?b0:a0;c=(z>b0?z:b0)+c;if(c!=0){goto g0;}a0:;S8(p,a,552);S8(c0,a,544);S8(m0,a,536);S8(r,a,528);
S8(x,a,520);S8(f0,a,512);l=0;f:;if(l==0){goto h0;}S8(L8(a,544)&~l,a,544);g=l^K3;h=(g>>9)&g;S8(L8(a,536)&(h>>18)&h,a,536);h=(g>>8)&g;S8(L8(a,528)&(h>>16)&h,a,528);h=(g>>7)&g;S8(L8(a,520)&(h>>14)&h,a,520);g=(g>>1)&g;
S8(L8(a,512)&(g>>2)&g,a,512);goto i0;h0:;g=L8(b,8);h=g|k;n=(h+K8)&K3;m=n|h;o=h>>9;p=((m>>9)&h)|(m&o);o=o&h;S8(((p>>18)&o)|(p&(o>>18))|L8(a,536),a,536);o=h>>8;p=((m>>8)&h)|(m&o);o=o&h;S8(((p>>16)&o)|(p&(o>>16))|L8(a,528),a,528);o=h>>7;
p=((m>>7)&h)|(m&o);o=o&h;S8(((p>>14)&o)|(p&(o>>14))|L8(a,520),a,520);o=h>>1;m=((m>>1)&h)|(m&o);h=o&h;S8(((m>>2)&h)|(m&(h>>2))|L8(a,512),a,512);o=L8(b,24);h=n&o;m=(h-1)&h;q1=m==h?n:0;h=m^h;m=m&(0-m);h=g|((m==0?(q1|h)<<1:0)&o)|h|m;m=g>>1;
n=(g&(h>>1))|(h&m);m=m&g;m=((n>>2)&m)|(n&(m>>2));m=(m<<1)|m;n=g>>7;o=(g&(h>>7))|(h&n);n=n&g;n=((o>>14)&n)|(o&(n>>14));n=(n<<7)|n;o=g>>8;p=(g&(h>>8))|(h&o);o=o&g;o=((p>>16)&o)|(p&(o>>16));o=(o<<8)|o;p=g>>9;h=(g&(h>>9))|(h&p);p=p&g;
h=((h>>18)&p)|(h&(p>>18));h=(h<<9)|h;S8((g&((m<<2)|(n<<14)|(o<<16)|(h<<18)|m|n|o|h))|L8(a,544),a,544);i0:;if(i>=j){goto j0;}g=l;goto d;j0:;r1=F22(a,b,l,L8(a,912)-f);g=r1;d:;if(L4(a,980)!=0){goto b;}h=L8(a,512);m=L8(a,520);l=L8(a,528);
n=L8(a,552);o=L8(a,536);p=L8(a,544);k=L8(b,8);c0=L8(b);c=(L4(a,1012)&L4(b,52))|W(g!=0);e=L4(a,1004)+c;s1=e;e=L1(e)+1;S1(e,s1);e=e&3;S8(p|((k|c0)+K8),L4(a,988)+(c<<5)+(e<<3));c=L4(a,996)+(c<<7)+(e<<5);S8(o,c,24);S8(l|(n<<56),c,16);S8(m,c,8);
S8(h,c);b:;SP=d;return g;}
static Q F13(W a,W b){W c=0,d=0,e=0,i=0,j=0,k=0,m=0,n=0,o=0,p=0,q=0,s=0,t=0,u=0,v=0,e0=0;W i0=0,l0=0,m0=0,n0=0,x0=0,k1=0,n1=0;Q f=0,g=0,h=0,l=0,r=0,w=0,x=0,y=0,z=0,a0=0,b0=0,c0=0,d0=0,f0=0,g0=0,h0=0;
Q j0=0,k0=0,o0=0,p0=0,q0=0,r0=0,s0=0,t0=0,u0=0,v0=0,w0=0,y0=0,z0=0,a1=0,b1=0,c1=0;Q d1=0,e1=0,f1=0,g1=0,h1=0,i1=0,j1=0,l1=0,m1=0;c=SP;d=c;e=(c-448)&~W(63);SP=e;f=L8(a,912);if(f<L8(a,920)){goto a;}S8((L4(a,976)!=0?Q(256):1024)+f,a,920);a:;
g=L8(b,40);if(L4(a,980)!=0){goto b;}h=f;i=L4(b,48);j=L4(a,972);if(i<j){goto c;}x0=F18(a,b);if(x0!=0){goto d;}h=L8(a,912);c:;S8(h+1,a,912);k=0;if(W(329)==0){goto e;}Fill(e,0,329);e:;l=Q(Ones(g));c=W(l);m=c>1?c:1;n=e+64;o=e+256;p=e+192;
q=e+128;r=0;s=0;t=0;o:;S4(a,e,392);c=e+392;u=L4(e,392);S4(b,e,392);v=L4(e,392);h=L8(v,40);if(t==0){goto f;}if(t<8){goto g;}c=t&~W(7);h:;h=(h-1)&h;h=(h-1)&h;h=(h-1)&h;h=(h-1)&h;h=(h-1)&h;h=(h-1)&h;h=(h-1)&h;h=(h-1)&h;c=c-8;if(c!=0){goto h;}
g:;if(!(t&7)){goto f;}c=k&7;i:;h=(h-1)&h;c=c-1;if(c!=0){goto i;}f:;c=(t<<3)&56;w=h&(0-h);S8(w,e|c);x=L8(v,8);h=L8(v);y=w|x|h;z=((((y&K22)*K23)+((y>>32)*K24))>>22)&Q(L4(u,1012));S8(z,o+c);h=h|w;g=h>>9;y0=(h<<27)|g;g=g&h;a0=h>>8;
z0=(h<<24)|a0;a0=a0&h;b0=h>>7;a1=(h<<21)|b0;b0=b0&h;c0=(y0&(g<<18))|((z0&(a0<<16))|((a1&(b0<<14))|((h<<2)&(h<<1)&(h<<3))|(((h>>21)|(h<<7))&(b0>>7)))|(((h>>24)|(h<<8))&(a0>>8)))|(((h>>27)|(h<<9))&(g>>9));d0=~y&K3;a0=c0&d0;S8(a0,n+c);y=y+K8;
g=a0&y;g=((!(g&(g-1))?g:0)|(g==0?y&K3:0))&~(a0>>1);S8(g,q+c);c=w==0;if(c!=0){goto j;}if(g==0){goto k;}j:;e0=0;g=L8(u,1036);if((L4(v,48)<<1)<(W(SW(W(g>>8))>>24)*3)){goto l;}f0=K25;w=y&K25;b0=~Q(0);if((g&K20)!=0){goto m;}b0=((a0&K26)+K3)&K27;
b0=(b0-(b0>>6))&w;g0=b0&(0-b0);b0=(g0+K3)&K27;f0=(b0-(b0>>6))^K25;b0=g0!=0?~Q(0):0;w=g0^w;m:;if(c!=0){goto l;}w=f0&~w&d0;f0=w&b0;c0=f0&c0;w=(d0&~(((W(b0)&1)!=0?w:a0<<1)|(K28-c0)))|x;a0=(w>>8)&w;b1=(a0>>16)&a0;a0=(w>>7)&w;
c1=b1|((a0>>14)&a0);a0=(w>>9)&w;w=(w>>1)&w;if((c1|((a0>>18)&a0)|(b0&(w>>2)&w))!=0){goto l;}w=c0>>1;w=((43-g)&K22)-Q(Ones(((K31-(w|K32))|w)&K3));if((W(g)-41)>~W(42)){goto n;}g=f0|h;a0=(g>>8)&g;d1=(a0>>16)&a0;a0=(g>>7)&g;g=(g>>9)&g;
w=((d1|((a0>>14)&a0)|((g>>18)&g))==0?0:b0)|w;n:;e0=W(w>>63);l:;c=L4(u,988)+(W(z)<<5);h=~h;r=((((L8(c,8)&h)==y?Q(2):0)|Q((L8(c)&h)==y)|((L8(c,16)&h)==y?Q(4):0)|((L8(c,24)&h)==y?Q(8):0))<<(Q((t<<2)&60)&63))|r;k=k+1;s=(e0<<(t&31))|s;t=t+1;
if(t!=m){goto o;}if(s!=0){goto p;}h=r&(~Q(0)>>((l*60)&63));v=L4(a,996);s=L4(a,988);u=L4(a,1012);a0=Q(SB(L1(a,1040)));h0=L8(b);s:;y=(h-1)&h;if(y!=h){goto q;}g=0;goto r;q:;w=y^h;h=y;c=W(Trailing<Q>(w));t=(c<<1)&56;k=u&L4(o+t);e0=c&3;
c=v+(k<<7)+(e0<<5);w=L8(c,16);r=Q(SQ(w)>>56);if(SQ(r)<SQ(a0)){goto s;}h=y;z=L8(c,8);g=L8(e|t);d0=h0|g;y=d0^K3;b0=(y>>7)&y;x=L8(c);e1=z&(b0>>14)&b0;b0=(y>>1)&y;f1=e1|(x&(b0>>2)&b0);b0=(y>>8)&y;g1=f1|(w&(b0>>16)&b0);b0=L8(c,24);y=(y>>9)&y;
if((g1|(b0&(y>>18)&y))!=0){goto s;}S8(r,a,552);h=L8(s+(k<<5)+(e0<<3));S8(b0&117901063,a,536);S8(w&1061109567,a,528);S8(z&943208504,a,520);S8(x&K29,a,512);S8(h&(d0|L8(b,8)),a,544);goto r;k:;s=W(1)<<(t&31);p:;S4(i-1,e,440);S8(L8(b,8),e,392);
c=(Trailing<W>(s)&7)<<3;S4(L8(o+c),e,444);S8(L8(q+c),e,432);g=L8(e|c);S8(g,e,424);S8(L8(n+c),e,416);h0=L8(b);S8(g|h0,e,400);S8(L8(b,24)&~g,e,408);F19(a,e+392);r:;i0=i<j;if(i0!=0){goto t;}if(!(g==0)){goto t;}h1=F20(a,b,e);g=h1;t:;
if(g==0){goto u;}j0=~g;goto v;u:;if(L1(e,328)!=0){goto w;}v=0;x:;S4(a,e,392);c=e+392;S4(b,e,392);c=(v<<3)&56;h=L8(e|c);y=L8(n+c);t=L4(e,392);w=y&~(L8(t,24)<<1);g=L8(t,16);i1=y&~g;y=((L8(t)|L8(t,8)|h)+K8)&K3;
S8(h==0?0:((((!(h&K25)?Q(200):208)+(Q(Ones(w))*24)+(!(h&~(g>>1))?Q(0):24)+(!(i1&y)?Q(0):24)+(!(w&(y<<1))?Q(0):24))<<5)-(Q(Ones(L8(q+c)))<<6))|L8(c,1048680),p+c);v=v+1;if(v<W(Q(Ones(L8(t,40))))){goto x;}w:;k0=L8(b,24);l=L8(b,8);e0=L4(e,248);
s=L4(e,240);c=e0>s?e0:s;m=L4(e,232);p=L4(e,224);t=m>p?m:p;c=c>t?c:t;j=L4(e,216);l0=L4(e,208);t=j>l0?j:l0;m0=L4(e,200);n0=L4(e,192);v=m0>n0?m0:n0;t=t>v?t:v;t=c>t?c:t;if(t!=0){goto y;}o0=l|h0;g0=127;p0=0;q0=0;r0=0;s0=0;t0=0;goto z;y:;h=l^K3;
y=(h>>9)&h;d0=(y>>18)&y;y=(h>>8)&h;x=(y>>16)&y;y=(h>>7)&h;c0=(y>>14)&y;h=(h>>1)&h;f0=(h>>2)&h;u0=~l;o0=h0|l;i=i-1;g0=127;v0=L8(e,320);t0=0;s0=0;r0=0;q0=0;p0=0;g0:;c=(t<<3)&56;y=L8(n+c);h=L8(q+c);v=L4(o+c);g=L8(e|c);S1((v0&g)!=0,a,1044);
S4(v,e,444);S4(i,e,440);S8(h,e,432);S8(g,e,424);S8(y,e,416);S8(h0|g,e,400);S8(l,e,392);j0=~g;S8(k0&j0,e,408);if(!(h&(h-1))){goto a0;}a0=Q(SB(Q(1-L1(a,1040))));c=(L4(a,1012)&v)|1;k=L4(a,988)+(c<<5);w0=g|o0;h=w0+K8;
h=((L8(k,8)&u0)==h?Q(2):0)|Q((L8(k)&u0)==h)|((L8(k,16)&u0)==h?Q(4):0)|((L8(k,24)&u0)==h?Q(8):0);v=L4(a,996)+(c<<7);c0:;y=(h-1)&h;if(y==h){goto b0;}w=y^h;h=y;u=W(Trailing<Q>(w));c=v+(u<<5);w=L8(c,16);r=Q(SQ(w)>>56);if(SQ(r)<SQ(a0)){goto c0;}
h=y;y=L8(c,8);b0=L8(c);z=L8(c,24);if(((y&c0)|(b0&f0)|(w&x)|(z&d0))!=0){goto c0;}S8(r,a,552);h=L8(k+(u<<3));S8(z&117901063,a,536);S8(w&1061109567,a,528);S8(y&943208504,a,520);S8(b0&K29,a,512);S8(h&w0,a,544);goto d0;b0:;j1=F12(a,e+392);
if(j1==0){goto e0;}goto d0;a0:;k1=F23(a,e+392);if(k1!=0){goto d0;}e0:;if(g!=0){goto v;}p0=L8(a,544);t0=L8(a,536);s0=L8(a,528);r0=L8(a,520);q0=L8(a,512);goto f0;d0:;h=L8(a,552);g0=SQ(h)<SQ(g0)?h:g0;p0=L8(a,544)|p0;t0=L8(a,536)|t0;
s0=L8(a,528)|s0;r0=L8(a,520)|r0;q0=L8(a,512)|q0;c=e0-t;v=s-t;c=c>v?c:v;v=m-t;u=p-t;v=v>u?v:u;c=c>v?c:v;v=j-t;u=l0-t;v=v>u?v:u;u=m0-t;k=n0-t;u=u>k?u:k;v=v>u?v:u;u=0-t;v=v>u?v:u;t=(c>v?c:v)+t;if(t!=0){goto g0;}z:;S8(g0,a,552);f0:;
w=(o0+K8)&K3;h=w|o0;y=o0>>9;g=((h>>9)&o0)|(h&y);y=y&o0;S8(((g>>18)&y)|(g&(y>>18))|t0,a,536);y=o0>>8;g=((h>>8)&o0)|(h&y);y=y&o0;S8(((g>>16)&y)|(g&(y>>16))|s0,a,528);y=o0>>7;g=((h>>7)&o0)|(h&y);y=y&o0;S8(((g>>14)&y)|(g&(y>>14))|r0,a,520);
y=o0>>1;h=((h>>1)&o0)|(h&y);y=y&o0;S8(((h>>2)&y)|(h&(y>>2))|q0,a,512);g=0;h=w&k0;y=(h-1)&h;l1=y==h?w:0;h=y^h;y=y&(0-y);h=l|((y==0?(l1|h)<<1:0)&k0)|h|y;y=l>>1;w=((h>>1)&l)|(h&y);y=y&l;y=((w>>2)&y)|(w&(y>>2));y=(y<<1)|y;w=l>>7;
a0=((h>>7)&l)|(h&w);w=w&l;w=((a0>>14)&w)|(a0&(w>>14));w=(w<<7)|w;a0=l>>8;r=((h>>8)&l)|(h&a0);a0=a0&l;a0=((r>>16)&a0)|(r&(a0>>16));a0=(a0<<8)|a0;r=l>>9;h=((h>>9)&l)|(h&r);r=r&l;h=((h>>18)&r)|(h&(r>>18));h=(h<<9)|h;
S8((((y<<2)|(w<<14)|(a0<<16)|(h<<18)|y|w|a0|h)&l)|p0,a,544);goto h0;v:;S8(L8(a,544)&j0,a,544);h=g^K3;y=(h>>9)&h;S8(L8(a,536)&(y>>18)&y,a,536);y=(h>>8)&h;S8(L8(a,528)&(y>>16)&y,a,528);y=(h>>7)&h;S8(L8(a,520)&(y>>14)&y,a,520);h=(h>>1)&h;
S8(L8(a,512)&(h>>2)&h,a,512);h0:;if(i0!=0){goto d;}m1=F22(a,b,g,L8(a,912)-f);g=m1;d:;if(L4(a,980)!=0){goto b;}h=L8(a,512);y=L8(a,520);w=L8(a,528);a0=L8(a,552);r=L8(a,536);b0=L8(a,544);z=L8(b,8);d0=L8(b);c=(L4(a,1012)&L4(b,52))|W(g!=0);
e=L4(a,1004)+c;n1=e;e=L1(e)+1;S1(e,n1);e=e&3;S8(b0|((z|d0)+K8),L4(a,988)+(c<<5)+(e<<3));c=L4(a,996)+(c<<7)+(e<<5);S8(r,c,24);S8(w|(a0<<56),c,16);S8(y,c,8);S8(h,c);b:;SP=d;return g;}
static Q F14(W a,W b){W c=0,d=0,e=0,g=0,h=0,i=0,j=0,k=0,l=0,m=0;Q f=0,n=0,o=0,p=0,q=0,r=0,s=0,t=0,u=0,v=0,w=0,x=0,y=0,z=0,a0=0,b0=0;Q c0=0,d0=0,e0=0,f0=0;c=SP;d=c;e=(c-448)&~W(63);SP=e;S8(L8(a,912)+1,a,912);if(W(320)==0){goto a;}
Fill(e,0,320);a:;f=L8(b,40);if(f==0){goto b;}g=W(Q(Ones(f)));h=e+256;i=e+128;j=e+64;k=0;l=0;i:;S4(a,e,392);c=e+392;S4(b,e,392);m=L4(e,392);f=L8(m,40);if(l==0){goto c;}if(l<8){goto d;}c=l&~W(7);e:;f=(f-1)&f;f=(f-1)&f;f=(f-1)&f;f=(f-1)&f;
f=(f-1)&f;f=(f-1)&f;f=(f-1)&f;f=(f-1)&f;c=c-8;if(c!=0){goto e;}d:;if(!(l&7)){goto c;}c=k&7;f:;f=(f-1)&f;c=c-1;if(c!=0){goto f;}c:;c=(l<<3)&56;n=f&(0-f);S8(n,e|c);S8(0,h+c);o=L8(m,8);f=L8(m);p=n|o|f;f=f|n;q=f>>9;x=(f<<27)|q;q=q&f;r=f>>8;
y=(f<<24)|r;r=r&f;s=f>>7;z=(f<<21)|s;s=s&f;q=~p&((x&(q<<18))|((y&(r<<16))|((z&(s<<14))|((f<<2)&(f<<1)&(f<<3))|(((f>>21)|(f<<7))&(s>>7)))|(((f>>24)|(f<<8))&(r>>8)))|(((f>>27)|(f<<9))&(q>>9)))&K3;S8(q,j+c);r=p+K8;p=q&r;
p=((!(p&(p-1))?p:0)|(p==0?r&K3:0))&~(q>>1);S8(p,i+c);if(n==0){goto g;}if(p==0){goto h;}g:;k=k+1;l=l+1;if(l!=g){goto i;}t=L8(b,8);u=L8(b)|t;m=L1(a,1040);c=0;q=0;r=0;s=0;o=0;j:;l=(c<<3)&56;n=L8(e|l);f=L8(i+l);a0=f&(0-f);f=(n<<1)&f;
p=(f==0?a0:0)|f;f=n|u|p;n=((f+K8)&K3)|f;v=f>>9;w=((n>>9)&f)|(n&v);v=v&f;p=p^K3;b0=((w>>18)&v)|(w&(v>>18));v=(p>>9)&p;q=(b0&(v>>18)&v)|q;v=f>>8;w=((n>>8)&f)|(n&v);v=v&f;c0=((w>>16)&v)|(w&(v>>16));v=(p>>8)&p;r=(c0&(v>>16)&v)|r;v=f>>7;
w=((n>>7)&f)|(n&v);v=v&f;d0=((w>>14)&v)|(w&(v>>14));v=(p>>7)&p;s=(d0&(v>>14)&v)|s;v=f>>1;n=((n>>1)&f)|(n&v);f=v&f;e0=((n>>2)&f)|(n&(f>>2));f=(p>>1)&p;o=(e0&(f>>2)&f)|o;c=c+1;if(g!=c){goto j;}goto k;h:;S4(0,e,444);S8(0,e,432);S8(q,e,416);
S8(f,e,400);S8(o,e,392);S4(L4(m,48)-1,e,440);S8(n,e,424);f=~n;S8(L8(m,24)&f,e,408);F19(a,e+392);S8(L8(a,544)&f,a,544);f=n^K3;p=(f>>9)&f;S8(L8(a,536)&(p>>18)&p,a,536);p=(f>>8)&f;S8(L8(a,528)&(p>>16)&p,a,528);p=(f>>7)&f;
S8(L8(a,520)&(p>>14)&p,a,520);f=(f>>1)&f;S8(L8(a,512)&(f>>2)&f,a,512);SP=d;return n;b:;t=L8(b,8);u=t|L8(b);m=L1(a,1040);o=0;s=0;r=0;q=0;k:;S8(Q(SB(Q(1-m))),a,552);p=(u+K8)&K3;f=p|u;n=u>>9;v=((f>>9)&u)|(f&n);n=n&u;
S8(((v>>18)&n)|(v&(n>>18))|q,a,536);n=u>>8;q=((f>>8)&u)|(f&n);n=n&u;S8(((q>>16)&n)|(q&(n>>16))|r,a,528);n=u>>7;q=((f>>7)&u)|(f&n);n=n&u;S8(((q>>14)&n)|(q&(n>>14))|s,a,520);n=u>>1;f=((f>>1)&u)|(f&n);n=n&u;S8((f&(n>>2))|((f>>2)&n)|o,a,512);
q=L8(b,24);f=p&q;n=(f-1)&f;f0=n==f?p:0;f=n^f;n=n&(0-n);f=t|((n==0?(f0|f)<<1:0)&q)|f|n;n=t>>1;p=((f>>1)&t)|(f&n);n=n&t;n=((p>>2)&n)|(p&(n>>2));n=(n<<1)|n;p=t>>7;q=((f>>7)&t)|(f&p);p=p&t;p=((q>>14)&p)|(q&(p>>14));p=(p<<7)|p;q=t>>8;
r=((f>>8)&t)|(f&q);q=q&t;q=((r>>16)&q)|(r&(q>>16));q=(q<<8)|q;r=t>>9;f=((f>>9)&t)|(f&r);r=r&t;f=((f>>18)&r)|(f&(r>>18));f=(f<<9)|f;S8(((n<<2)|(p<<14)|(q<<16)|(f<<18)|n|p|q|f)&t,a,544);SP=d;return 0;}
static void F15(W){F16();std::abort();}
static void F16(){std::abort();}
static void F17(){F16();std::abort();}
static W F18(W a,W b){W c=0,d=0,g=0,h=0;Q e=0,f=0;c=SP-32;SP=c;d=L4(b,48);if(d<21){goto a;}e=L8(b,40);f=(e-1)&e;if(f==e){goto a;}b:;e=(f-1)&f;g=e==f;f=e;if(g==0){goto b;}a:;g=0;if(d<20){goto c;}if(d>=L4(a,968)){goto c;}f=L8(b);S8(f,c,8);
S8(f|L8(b,8),c);S1(1,c,24);g=L1(a,1040);S8(Q(SB(Q((d&1)!=0?g:1-g))),c,16);h=F24(a,c);g=h;c:;SP=c+32;return g;}
static void F19(W a,W b){W c=0;Q d=0,e=0,f=0,g=0,h=0,i=0,j=0,k=0,l=0,m=0,n=0,o=0,p=0,q=0,r=0;c=SP-32;if(L8(b,40)==0){goto a;}d=K25;e=L8(b,8);f=L8(b)|e;g=f+K8;h=g&K25;i=~f&K3;j=L8(b,24);k=L8(a,1036);b=L4(b,48)&1;
if(W((k&K20)>>40)!=W(b==0)){goto b;}l=~Q(0);goto c;b:;l=((j&K33)+K3)&K34;l=(l-(l>>6))&h;m=l&(0-l);l=(m+K3)&K27;d=(l-(l>>6))^K25;l=m!=0?~Q(0):0;h=m^h;c:;h=i&~h&d;n=h&l;d=n&j;o=K28-d;h=(~(o|((W(l)&1)!=0?h:j<<1))&K3)|f;i=(h>>9)&h;i=(i>>18)&i;
m=(h>>8)&h;m=(m>>16)&m;p=(h>>7)&h;p=(p>>14)&p;h=(h>>1)&h;q=(h>>2)&h;if(l==0){goto d;}j=d&~(((o&K3)|d)<<1);goto e;d:;h=(g&K3)|f;l=f>>1;o=((h>>1)&f)|(h&l);l=l&f;q=(o&(l>>2))|(q&K35)|((o>>2)&l);l=f>>9;o=((h>>9)&f)|(h&l);l=l&f;
i=(o&(l>>18))|((o>>18)&l)|i;l=f>>8;o=((h>>8)&f)|(h&l);l=l&f;m=(o&(l>>16))|((o>>16)&l)|m;l=f>>7;h=((h>>7)&f)|(h&l);f=l&f;p=(h&(f>>14))|((h>>14)&f)|p;e:;S8(i,a,536);S8(m,a,528);S8(p,a,520);S8(q,a,512);h=d>>1;
i=Q(Ones(((K31-(h|K32))|h)&K3))>>1;S8(i,a,552);h=j|e;f=e>>1;j=((h>>1)&e)|(h&f);f=f&e;f=((j>>2)&f)|(j&(f>>2));f=(f<<1)|f;j=e>>7;l=((h>>7)&e)|(h&j);j=j&e;j=((l>>14)&j)|(l&(j>>14));j=(j<<7)|j;l=e>>8;d=((h>>8)&e)|(h&l);l=l&e;
l=((d>>16)&l)|(d&(l>>16));l=(l<<8)|l;d=e>>9;h=((h>>9)&e)|(h&d);d=d&e;h=((h>>18)&d)|(h&(d>>18));h=(h<<9)|h;h=(f<<2)|(j<<14)|(l<<16)|(h<<18)|f|j|l|h;S8(h&e,a,544);if(b!=0){goto f;}m=Q(SQ(k<<24)>>56);if(SQ(i)>=SQ(m)){goto f;}S8(0,c,24);
S8(0,c,16);S8(0,c,8);i=n|e;f=(i>>7)&i;f=(f>>14)&f;if(f==0){goto g;}b=c+24;goto h;g:;f=(i>>8)&i;f=(f>>16)&f;if(f==0){goto i;}b=c+16;goto h;i:;j=0;l=0;d=0;f=(i>>9)&i;f=(f>>18)&f;if(f==0){goto j;}b=c+8;h:;S8(f&(0-f),b);j=L8(c,8);l=L8(c,16);
d=L8(c,24);j:;S8(m,a,552);f=(d<<7)|d;l=(l<<8)|l;j=(j<<9)|j;S8(((f<<14)|(l<<16)|(j<<18)|f|l|j|h)&e,a,544);return;a:;c=(L4(b,48)-L4(a,1036))+42;S8(Q((c>43?0:c)>>1),a,552);e=L8(b,8);h=e|L8(b);j=(h+K8)&K3;f=j|h;l=h>>9;d=((f>>9)&h)|(f&l);l=l&h;
S8(((d>>18)&l)|(d&(l>>18)),a,536);l=h>>8;d=((f>>8)&h)|(f&l);l=l&h;S8(((d>>16)&l)|(d&(l>>16)),a,528);l=h>>7;d=((f>>7)&h)|(f&l);l=l&h;S8(((d>>14)&l)|(d&(l>>14)),a,520);l=h>>1;f=((f>>1)&h)|(f&l);h=l&h;S8(((f>>2)&h)|(f&(h>>2)),a,512);
l=L8(b,24);h=j&l;f=(h-1)&h;r=f==h?j:0;h=f^h;f=f&(0-f);h=e|((f==0?(r|h)<<1:0)&l)|h|f;f=e>>1;j=(e&(h>>1))|(h&f);f=f&e;f=((j>>2)&f)|(j&(f>>2));f=(f<<1)|f;j=e>>7;l=(e&(h>>7))|(h&j);j=j&e;j=((l>>14)&j)|(l&(j>>14));j=(j<<7)|j;l=e>>8;
d=(e&(h>>8))|(h&l);l=l&e;l=((d>>16)&l)|(d&(l>>16));l=(l<<8)|l;d=e>>9;h=(e&(h>>9))|(h&d);d=d&e;h=((h>>18)&d)|(h&(d>>18));h=(h<<9)|h;S8(e&((f<<2)|(j<<14)|(l<<16)|(h<<18)|f|j|l|h),a,544);f:;}
static Q F20(W a,W b,W c){W d=0,e=0,g=0,h=0,k=0,l=0,n=0,p=0,q=0,r=0,s=0,t=0,u=0,v=0,w=0,y=0;Q f=0,i=0,j=0,m=0,o=0,x=0;d=SP-64;SP=d;e=L4(b,48);if(e<21){goto a;}f=L8(b,40);if(f==0){goto a;}g=W(Q(Ones(f)));h=c+128;i=L8(b);j=i|L8(b,8);
if(!(e&1)){goto b;}k=0;e:;l=(k&7)<<3;f=L8(h+l);if(!(f&(f-1))){goto c;}f=L8(c+l);S1(0,d,24);S8(i|f,d,8);S8(f|j,d);S8(Q(SB(L1(a,1040))),d,16);v=F24(a,d);if(v!=0){goto d;}c:;k=k+1;if(g!=k){goto e;}goto a;b:;k=0;g:;l=(k&7)<<3;f=L8(h+l);
if(!(f&(f-1))){goto f;}f=L8(c+l);S1(0,d,24);S8(i|f,d,8);S8(f|j,d);S8(Q(SB(Q(1-L1(a,1040)))),d,16);w=F24(a,d);if(w!=0){goto d;}f:;k=k+1;if(g!=k){goto g;}a:;S8(0,d+56);S8(0,d+48);S8(0,d+40);S8(0,d+32);S8(0,d+24);S8(0,d+16);S8(0,d+8);S8(0,d);
if(L1(a,1044)==0){goto h;}S8(L8(b,40),c,320);h:;if(e<10){goto i;}f=L8(b,40);if(f==0){goto j;}m=Q(Ones(f));k=W(m)-1;e=(k<15?k:15)+1;n=c+64;j=L8(b)|L8(b,8);o=~(L8(b,24)<<1);k=0;a=d;k:;h=(k<<3)&56;f=L8(c+h);i=((f|j)+K8)&K3;x=(i<<1)|i;
i=L8(n+h)&o;g=W(f!=0?Trailing<Q>(f):128);h=g>>3;l=6-h;y=l<h?l:h;h=g&7;g=5-h;S4((W(Q(Ones(x&i))+Q(Ones(i)))<<9)+((y+(g<h?g:h))<<6),a);a=a+4;k=k+1;if(e!=k){goto k;}S8(Q(W(SW(L4(d))>>6)+67108864)<<3,c,192);if(m==1){goto j;}p=L4(d,60);
q=L4(d,56);r=L4(d,52);s=L4(d,48);t=L4(d,44);u=L4(d,40);b=L4(d,36);n=L4(d,32);e=L4(d,28);l=L4(d,24);g=L4(d,20);h=L4(d,16);a=L4(d,12);k=L4(d,8);S8((Q(W(SW(L4(d,4))>>6)+67108864)<<3)|1,c,200);if(m==2){goto j;}
S8((Q(W(SW(k)>>6)+67108864)<<3)|2,c,208);if(m==3){goto j;}S8((Q(W(SW(a)>>6)+67108864)<<3)|3,c,216);if(m==4){goto j;}S8((Q(W(SW(h)>>6)+67108864)<<3)|4,c,224);if(m==5){goto j;}S8((Q(W(SW(g)>>6)+67108864)<<3)|5,c,232);if(m==6){goto j;}
S8((Q(W(SW(l)>>6)+67108864)<<3)|6,c,240);if(m==7){goto j;}S8((Q(W(SW(e)>>6)+67108864)<<3)|7,c,248);if(m==8){goto j;}S8((Q(W(SW(n)>>6)+67108864)<<3)+8,c,192);if(m==9){goto j;}S8((Q(W(SW(b)>>6)+67108864)<<3)+9,c,200);if(m==10){goto j;}
S8((Q(W(SW(u)>>6)+67108864)<<3)+10,c,208);if(m==11){goto j;}S8((Q(W(SW(t)>>6)+67108864)<<3)+11,c,216);if(m==12){goto j;}S8((Q(W(SW(s)>>6)+67108864)<<3)+12,c,224);if(m==13){goto j;}S8((Q(W(SW(r)>>6)+67108864)<<3)+13,c,232);if(m==14){goto j;}
S8((Q(W(SW(q)>>6)+67108864)<<3)+14,c,240);if(m==15){goto j;}S8((Q(W(SW(p)>>6)+67108864)<<3)+15,c,248);j:;S1(1,c,328);i:;f=0;d:;SP=d+64;return f;}
static W F21(W a,W b){W c=0,d=0,i=0,m=0,u=0,y=0,z=0,b0=0,j0=0,k0=0;Q e=0,f=0,g=0,h=0,j=0,k=0,l=0,n=0,o=0,p=0,q=0,r=0,s=0,t=0,v=0,w=0;Q x=0,a0=0,c0=0,d0=0,e0=0,f0=0,g0=0,h0=0,i0=0,l0=0,m0=0;c=SP-96;SP=c;d=L4(a,1012);e=L8(b,24);f=L8(b,8);
g=L8(b);h=L8(b,40);b=L4(b,48);i=b-1;S4(i,c,56);S8(h,c,40);j=g|h;S8(j,c,16);S8(f,c,8);k=~h;S8(e&k,c,24);l=f|g;g=h|l;m=d&W((((g&K22)*K23)+((g>>32)*K24))>>22);S4(m,c,60);n=j>>9;d0=(j<<27)|n;n=n&j;o=j>>8;e0=(j<<24)|o;o=o&j;p=j>>7;f0=(j<<21)|p;
p=p&j;q=(d0&(n<<18))|((e0&(o<<16))|((f0&(p<<14))|((j<<2)&(j<<1)&(j<<3))|(((j>>21)|(j<<7))&(p>>7)))|(((j>>24)|(j<<8))&(o>>8)))|(((j>>27)|(j<<9))&(n>>9));r=~g&K3;n=q&r;S8(n,c,32);p=g+K8;g=n&p;s=((!(g&(g-1))?g:0)|(g==0?p&K3:0))&~(n>>1);
S8(s,c,48);S1(0,c,88);S8(j,c,72);t=j|f;S8(t,c,64);o=Q(SB(L1(a,1040)));S8(o,c,80);u=h==0;if(u!=0){goto a;}if(s==0){goto b;}a:;v=L8(a,1036);if((b<<1)<(W(SW(W(v>>8))>>24)*3)){goto c;}w=K25;g=p&K25;if((v&K20)==0){goto d;}p=~Q(0);goto e;d:;
p=((n&K26)+K3)&K27;p=(p-(p>>6))&g;x=p&(0-p);p=(x+K3)&K27;w=(p-(p>>6))^K25;p=x!=0?~Q(0):0;g=x^g;e:;if(u!=0){goto c;}g=w&~g&r;w=g&p;q=w&q;g=(r&~(((W(p)&1)!=0?g:n<<1)|(K28-q)))|f;n=(g>>8)&g;g0=(n>>16)&n;n=(g>>7)&g;h0=g0|((n>>14)&n);n=(g>>9)&g;
g=(g>>1)&g;if((h0|((n>>18)&n)|(p&(g>>2)&g))!=0){goto c;}g=q>>1;g=((43-v)&K22)-Q(Ones(((K31-(g|K32))|g)&K3));if((W(v)-41)>~W(42)){goto f;}n=w|j;r=(n>>8)&n;i0=(r>>16)&r;r=(n>>7)&n;n=(n>>9)&n;g=((i0|((r>>14)&r)|((n>>18)&n))==0?0:p)|g;f:;
if(SQ(g)<0){goto b;}c:;y=W(v>>32);g=j^K3;n=(g>>9)&g;v=(n>>18)&n;n=(g>>8)&g;r=(n>>16)&n;n=(g>>7)&g;q=(n>>14)&n;g=(g>>1)&g;w=(g>>2)&g;z=L4(a,988)+(m<<5);j=~j;a0=t+K8;
j=((L8(z,8)&j)==a0?Q(2):0)|Q((L8(z)&j)==a0)|((L8(z,16)&j)==a0?Q(4):0)|((L8(z,24)&j)==a0?Q(8):0);d=L4(a,996)+(m<<7);h:;g=(j-1)&j;if(g==j){goto g;}n=g^j;j=g;b0=W(Trailing<Q>(n));b=d+(b0<<5);n=L8(b,16);p=Q(SQ(n)>>56);if(SQ(p)<SQ(o)){goto h;}
j=g;g=L8(b,8);x=L8(b);c0=L8(b,24);if(((g&q)|(x&w)|(n&r)|(c0&v))!=0){goto h;}S8(p,a,552);j=L8(z+(b0<<3));S8(c0&117901063,a,536);S8(n&1061109567,a,528);S8(g&943208504,a,520);S8(x&K29,a,512);S8(j&t,a,544);goto i;g:;if(i<20){goto j;}
j0=F24(a,c+64);if(j0!=0){goto i;}y=L1(a,1040);j:;if(!(s&(s-1))){goto k;}o=Q(SB(Q(1-y)));j=f^K3;g=(j>>9)&j;v=(g>>18)&g;g=(j>>8)&j;r=(g>>16)&g;g=(j>>7)&j;q=(g>>14)&g;j=(j>>1)&j;w=(j>>2)&j;b=(L4(a,1012)&m)|1;z=L4(a,988)+(b<<5);j=~f;
j=((L8(z,8)&j)==a0?Q(2):0)|Q((L8(z)&j)==a0)|((L8(z,16)&j)==a0?Q(4):0)|((L8(z,24)&j)==a0?Q(8):0);d=L4(a,996)+(b<<7);m:;g=(j-1)&j;if(g==j){goto l;}n=g^j;j=g;b0=W(Trailing<Q>(n));b=d+(b0<<5);n=L8(b,16);p=Q(SQ(n)>>56);if(SQ(p)<SQ(o)){goto m;}
j=g;g=L8(b,8);x=L8(b);c0=L8(b,24);if(((g&q)|(x&w)|(n&r)|(c0&v))!=0){goto m;}S8(p,a,552);j=L8(z+(b0<<3));S8(c0&117901063,a,536);S8(n&1061109567,a,528);S8(g&943208504,a,520);S8(x&K29,a,512);S8(j&t,a,544);goto n;k:;k0=F23(a,c+8);
if(k0==0){goto i;}goto n;l:;l0=F12(a,c+8);if(l0==0){goto i;}goto n;b:;F19(a,c+8);goto o;n:;b=0;goto p;i:;if(u==0){goto o;}b=1;p:;n=(l+K8)&K3;j=n|l;g=l>>9;o=((j>>9)&l)|(j&g);g=g&l;S8(((o>>18)&g)|(o&(g>>18))|L8(a,536),a,536);g=l>>8;
o=((j>>8)&l)|(j&g);g=g&l;S8(((o>>16)&g)|(o&(g>>16))|L8(a,528),a,528);g=l>>7;o=((j>>7)&l)|(j&g);g=g&l;S8(((o>>14)&g)|(o&(g>>14))|L8(a,520),a,520);g=l>>1;j=((j>>1)&l)|(j&g);g=g&l;S8(((j>>2)&g)|(j&(g>>2))|L8(a,512),a,512);j=e&n;g=(j-1)&j;
m0=g==j?n:0;j=g^j;g=g&(0-g);j=f|((g==0?(m0|j)<<1:0)&e)|j|g;g=f>>1;n=((j>>1)&f)|(j&g);g=g&f;g=((n>>2)&g)|(n&(g>>2));g=(g<<1)|g;n=f>>7;o=((j>>7)&f)|(j&n);n=n&f;n=((o>>14)&n)|(o&(n>>14));n=(n<<7)|n;o=f>>8;p=((j>>8)&f)|(j&o);o=o&f;
o=((p>>16)&o)|(p&(o>>16));o=(o<<8)|o;p=f>>9;j=((j>>9)&f)|(j&p);p=p&f;j=((j>>18)&p)|(j&(p>>18));j=(j<<9)|j;S8((((g<<2)|(n<<14)|(o<<16)|(j<<18)|g|n|o|j)&f)|L8(a,544),a,544);goto q;o:;S8(L8(a,544)&k,a,544);j=h^K3;g=(j>>9)&j;
S8(L8(a,536)&(g>>18)&g,a,536);g=(j>>8)&j;S8(L8(a,528)&(g>>16)&g,a,528);g=(j>>7)&j;S8(L8(a,520)&(g>>14)&g,a,520);j=(j>>1)&j;S8(L8(a,512)&(j>>2)&j,a,512);b=1;q:;SP=c+96;return b;}
static Q F22(W a,W b,Q c,Q d){W e=0,f=0,l=0,n=0,o=0,p=0,q=0;Q g=0,h=0,i=0,j=0,k=0,m=0,r=0,s=0,t=0,u=0,v=0,w=0,x=0,y=0;if(L4(a,980)!=0){goto a;}if(d<8){goto a;}e=L4(b,48);if(e<20){goto a;}f=c!=0;g=L8(b,8);h=L8(b);i=g|h;j=i*K9;
k=Q(L4(a,1032));l=(W(((((j&K22)*k)>>32)+((j>>32)*k))>>32)+W(c!=0))<<3;m=~Q(0);k=~i;j=i+K8;n=L4(a,1016);o=L4(a,1020);p=0;f:;if(p>11){goto b;}b=(p<<4)+l;if(o<b){goto c;}q=o-b;if(q<=7){goto d;}r=Q(b);b=n+(b<<3);s=L8(b,56);t=r|((s<<32)&K36)|6;
u=r|((s<<36)&K36)|5;v=r|((s<<40)&K36)|4;w=r|((s<<44)&K36)|3;x=r|((s<<48)&K36)|2;y=r|((s<<52)&K36)|1;r=((s<<56)&K36)|r;r=r<m?r:m;r=y<r?y:r;r=x<r?x:r;r=w<r?w:r;r=v<r?v:r;r=u<r?u:r;m=t<r?t:r;if(m>K37){goto e;}goto b;c:;F4(b,o,o);std::abort();
d:;F4(0,8,q);std::abort();e:;p=p+W(p<12);
if(Ones(((((L8(b,40)&k)==j?W(2):0)|W((L8(b,32)&k)==j)|((L8(b,48)&k)==j?W(4):0)|((L8(b,56)&k)==j?W(8):0))<<4)|(((L8(b,8)&k)==j?W(2):0)|W((L8(b)&k)==j)|((L8(b,16)&k)==j?W(4):0)|((L8(b,24)&k)==j?W(8):0)))>2){goto f;}b:;l=W(m>>3);b=l<<3;
if(o<b){goto g;}p=o-b;if(p<=7){goto h;}b=n+(b<<3);k=L8(b,56);r=k&~Q(268435456);p=k==r;S8(p!=0?k|268435456:k,b,56);if(p==0){goto i;}k=L8(a,536);s=L8(a,528);t=L8(a,520);u=L8(a,512);v=L8(a,552);o=W(m)&7;S8(L8(a,544)|j,b+(o<<3));p=L4(a,1028);
l=(l*7)+o;n=l<<2;if(p<n){goto j;}p=p-n;if(p<4){goto k;}p=L4(a,1024)+(l<<5);S8(k,p,24);S8(s|(v<<56),p,16);S8(t,p,8);S8(u,p);j=Q(o<<2);p=32-(W(Leading<Q>(d))>>1);S8(((r+536870912)&~(Q(15)<<(j&63)))|(Q(p<15?p:15)<<(j&63)),b,56);i:;
b=(L4(a,968)-e)&1;if(((L8(a,904)&~(b!=0?h:g))|(L8(a,896)&~(b!=0?g:h)))!=0){goto a;}F25(a,i,f,a+512,d);a:;return c;g:;F4(b,o,o);std::abort();h:;F4(0,8,p);std::abort();j:;F4(n,p,p);std::abort();k:;F4(0,4,p);std::abort();}
static W F23(W a,W b){W c=0,d=0,i=0,m=0,u=0,y=0,z=0,b0=0,i0=0,k0=0;Q e=0,f=0,g=0,h=0,j=0,k=0,l=0,n=0,o=0,p=0,q=0,r=0,s=0,t=0,v=0,w=0;Q x=0,a0=0,c0=0,d0=0,e0=0,f0=0,g0=0,h0=0,j0=0,l0=0,m0=0;c=SP-96;SP=c;d=L4(a,1012);e=L8(b,24);f=L8(b,8);
g=L8(b);h=L8(b,40);b=L4(b,48);i=b-1;S4(i,c,56);S8(h,c,40);j=g|h;S8(j,c,16);S8(f,c,8);k=~h;S8(e&k,c,24);l=f|g;g=h|l;m=d&W((((g&K22)*K23)+((g>>32)*K24))>>22);S4(m,c,60);n=j>>9;d0=(j<<27)|n;n=n&j;o=j>>8;e0=(j<<24)|o;o=o&j;p=j>>7;f0=(j<<21)|p;
p=p&j;q=(d0&(n<<18))|((e0&(o<<16))|((f0&(p<<14))|((j<<2)&(j<<1)&(j<<3))|(((j>>21)|(j<<7))&(p>>7)))|(((j>>24)|(j<<8))&(o>>8)))|(((j>>27)|(j<<9))&(n>>9));r=~g&K3;n=q&r;S8(n,c,32);p=g+K8;g=n&p;s=((!(g&(g-1))?g:0)|(g==0?p&K3:0))&~(n>>1);
S8(s,c,48);S1(0,c,88);S8(j,c,72);t=j|f;S8(t,c,64);o=Q(SB(Q(1-L1(a,1040))));S8(o,c,80);u=h==0;if(u!=0){goto a;}if(s==0){goto b;}a:;v=L8(a,1036);if((b+4)<W(SW(W(v>>8))>>24)){goto c;}w=K25;g=p&K25;if(!(!(v&K20))){goto d;}p=~Q(0);goto e;d:;
p=((n&K26)+K3)&K27;p=(p-(p>>6))&g;x=p&(0-p);p=(x+K3)&K27;w=(p-(p>>6))^K25;p=x!=0?~Q(0):0;g=x^g;e:;if(u!=0){goto c;}g=w&~g&r;g=(r&~(((W(p)&1)!=0?g:n<<1)|(K28-(g&p&q))))|f;n=(g>>8)&g;g0=(n>>16)&n;n=(g>>7)&g;h0=g0|((n>>14)&n);n=(g>>9)&g;
g=(g>>1)&g;if((h0|((n>>18)&n)|(p&(g>>2)&g))==0){goto b;}c:;y=W(v>>32);g=j^K3;n=(g>>9)&g;r=(n>>18)&n;n=(g>>8)&g;q=(n>>16)&n;n=(g>>7)&g;v=(n>>14)&n;g=(g>>1)&g;w=(g>>2)&g;z=L4(a,988)+(m<<5);j=~j;a0=t+K8;
j=((L8(z,8)&j)==a0?Q(2):0)|Q((L8(z)&j)==a0)|((L8(z,16)&j)==a0?Q(4):0)|((L8(z,24)&j)==a0?Q(8):0);d=L4(a,996)+(m<<7);g:;g=(j-1)&j;if(g==j){goto f;}n=g^j;j=g;b0=W(Trailing<Q>(n));b=d+(b0<<5);n=L8(b,16);p=Q(SQ(n)>>56);if(SQ(p)<SQ(o)){goto g;}
j=g;g=L8(b,8);x=L8(b);c0=L8(b,24);if(((g&v)|(x&w)|(n&q)|(c0&r))!=0){goto g;}S8(p,a,552);j=L8(z+(b0<<3));S8(c0&117901063,a,536);S8(n&1061109567,a,528);S8(g&943208504,a,520);S8(x&K29,a,512);S8(j&t,a,544);goto h;f:;if(i<20){goto i;}
i0=F24(a,c+64);if(i0!=0){goto h;}y=L1(a,1040);goto j;i:;if(i!=3){goto j;}j0=F14(a,c+8);if(j0==0){goto h;}goto k;b:;F19(a,c+8);goto l;j:;if(!(s&(s-1))){goto m;}o=Q(SB(Q(y)));j=f^K3;g=(j>>9)&j;r=(g>>18)&g;g=(j>>8)&j;q=(g>>16)&g;g=(j>>7)&j;
v=(g>>14)&g;j=(j>>1)&j;w=(j>>2)&j;b=(L4(a,1012)&m)|1;m=L4(a,988)+(b<<5);j=~f;j=((L8(m,8)&j)==a0?Q(2):0)|Q((L8(m)&j)==a0)|((L8(m,16)&j)==a0?Q(4):0)|((L8(m,24)&j)==a0?Q(8):0);d=L4(a,996)+(b<<7);o:;g=(j-1)&j;if(g==j){goto n;}n=g^j;j=g;
b0=W(Trailing<Q>(n));b=d+(b0<<5);n=L8(b,16);p=Q(SQ(n)>>56);if(SQ(p)<SQ(o)){goto o;}j=g;g=L8(b,8);x=L8(b);c0=L8(b,24);if(((g&v)|(x&w)|(n&q)|(c0&r))!=0){goto o;}S8(p,a,552);j=L8(m+(b0<<3));S8(c0&117901063,a,536);S8(n&1061109567,a,528);
S8(g&943208504,a,520);S8(x&K29,a,512);S8(j&t,a,544);goto k;m:;k0=F21(a,c+8);if(k0==0){goto h;}goto k;n:;l0=F13(a,c+8);if(l0==0){goto h;}k:;b=0;goto p;h:;if(u==0){goto l;}b=1;p:;n=(l+K8)&K3;j=n|l;g=l>>9;o=((j>>9)&l)|(j&g);g=g&l;
S8(((o>>18)&g)|(o&(g>>18))|L8(a,536),a,536);g=l>>8;o=((j>>8)&l)|(j&g);g=g&l;S8(((o>>16)&g)|(o&(g>>16))|L8(a,528),a,528);g=l>>7;o=((j>>7)&l)|(j&g);g=g&l;S8(((o>>14)&g)|(o&(g>>14))|L8(a,520),a,520);g=l>>1;j=((j>>1)&l)|(j&g);g=g&l;
S8(((j>>2)&g)|(j&(g>>2))|L8(a,512),a,512);j=e&n;g=(j-1)&j;m0=g==j?n:0;j=g^j;g=g&(0-g);j=f|((g==0?(m0|j)<<1:0)&e)|j|g;g=f>>1;n=((j>>1)&f)|(j&g);g=g&f;g=((n>>2)&g)|(n&(g>>2));g=(g<<1)|g;n=f>>7;o=((j>>7)&f)|(j&n);n=n&f;
n=((o>>14)&n)|(o&(n>>14));n=(n<<7)|n;o=f>>8;h=((j>>8)&f)|(j&o);o=o&f;o=((h>>16)&o)|(h&(o>>16));o=(o<<8)|o;h=f>>9;j=((j>>9)&f)|(j&h);h=h&f;j=((j>>18)&h)|(j&(h>>18));j=(j<<9)|j;S8((((g<<2)|(n<<14)|(o<<16)|(j<<18)|g|n|o|j)&f)|L8(a,544),a,544);
goto q;l:;S8(L8(a,544)&k,a,544);j=h^K3;g=(j>>9)&j;S8(L8(a,536)&(g>>18)&g,a,536);g=(j>>8)&j;S8(L8(a,528)&(g>>16)&g,a,528);g=(j>>7)&j;S8(L8(a,520)&(g>>14)&g,a,520);j=(j>>1)&j;S8(L8(a,512)&(j>>2)&j,a,512);b=1;q:;SP=c+96;return b;}
static W F24(W a,W b){W k=0,o=0,p=0,q=0,r=0,s=0,t=0,u=0,d0=0,f0=0;Q c=0,d=0,e=0,f=0,g=0,h=0,i=0,j=0,l=0,m=0,n=0,v=0,w=0,x=0,y=0,z=0;Q a0=0,b0=0,c0=0,e0=0,g0=0,h0=0,i0=0,j0=0;c=L8(b,8);d=c^K3;e=(d>>9)&d;f=(e>>18)&e;e=(d>>8)&d;g=(e>>16)&e;
e=(d>>7)&d;h=(e>>14)&e;d=(d>>1)&d;i=(d>>2)&d;j=L8(b);d=j*K9;e=Q(L4(a,1032));k=W(((((d&K22)*e)>>32)+((d>>32)*e))>>32)+L1(b,24);l=~j;m=~c;c=j+K8;n=L8(b,16);o=0;p=0;m:;if(p==12){goto a;}q=L4(a,1020);r=k+(p<<1);b=r<<3;if(q<b){goto b;}s=q-b;
if(s<=7){goto c;}t=L4(a,1016);s=b<<3;u=t+s;v=L8(u,56);w=L8(u,40);x=L8(u,32);y=L8(u,48);z=L8(u,8);a0=L8(u);b0=L8(u,16);c0=L8(u,24);
d=((((w&m)==c?Q(2):0)|Q((x&m)==c)|((y&m)==c?Q(4):0))<<4)|(((z&m)==c?Q(2):0)|Q((a0&m)==c)|((b0&m)==c?Q(4):0)|((c0&m)==c?Q(8):0));e=(d-1)&d;if(e==d){goto d;}d0=r*7;l:;e0=d;d=e;if(q<b){goto b;}q=q-b;if(q<=7){goto e;}q=L4(a,1020);
if(q<b){goto f;}q=q-b;if(q<=7){goto g;}q=L4(a,1028);f0=W(Trailing<Q>(d^e0));u=(d0+f0)<<2;if(q<u){goto h;}q=q-u;if(q<=3){goto i;}q=L4(a,1020);if(q<b){goto b;}r=q-b;if(r<=7){goto j;}r=t+s;t=L4(a,1016);
if(L8(t+s,56)!=(L8(r,56)&~Q(268435456))){goto k;}e0=L8(L4(a,1016)+s+(f0<<3));if((e0&m)!=c){goto k;}u=L4(a,1024)+(u<<3);e=L8(u,16);g0=Q(SQ(e)>>56);if(SQ(g0)<SQ(n)){goto k;}h0=L8(u,8);i0=L8(u);j0=L8(u,24);
if(((h0&h)|(i0&i)|(e&g)|(j0&f))!=0){goto k;}S8(g0,a,552);S8(e0&j,a,544);S8(j0&117901063,a,536);S8(e&1061109567,a,528);S8(h0&943208504,a,520);S8(i0&K29,a,512);o=1;goto a;e:;F4(0,8,q);std::abort();f:;F4(b,q,q);std::abort();g:;F4(0,8,q);
std::abort();h:;F4(u,q,q);std::abort();i:;F4(0,4,q);std::abort();j:;F4(0,8,r);std::abort();k:;e=(d-1)&d;if(e!=d){goto l;}d:;p=p+1;
if(Ones(((((w&l)==c?W(2):0)|W((x&l)==c)|((y&l)==c?W(4):0)|((v&l)==c?W(8):0))<<4)|(((z&l)==c?W(2):0)|W((a0&l)==c)|((b0&l)==c?W(4):0)|((c0&l)==c?W(8):0)))>2){goto m;}a:;return o;b:;F4(b,q,q);std::abort();c:;F4(0,8,s);std::abort();}
static void F25(W a,Q b,W c,W d,Q e){W h=0,o=0,p=0,r=0;Q f=0,g=0,i=0,j=0,k=0,l=0,m=0,n=0,q=0,s=0,t=0,u=0,v=0,w=0,x=0,y=0;f=((b<<56)|((b&65280)<<40)|(((b&16711680)<<24)|((b&K7)<<8))|(((b>>8)&K7)|((b>>24)&16711680)|((b>>40)&65280)))>>8;
b=f*K9;g=Q(L4(a,1032));h=(W(((((b&K22)*g)>>32)+((b>>32)*g))>>32)+(c&255))<<3;b=L8(d,16);i=((b<<56)|((b&65280)<<40)|(((b&16711680)<<24)|((b&K7)<<8)))>>32;b=L8(d,8);j=((b<<56)|((b&65280)<<40)|(((b&16711680)<<24)|((b&K38)<<8)))>>35;k=~Q(0);
g=~f;b=f+K8;f=L8(d,32);l=((f<<56)|((f&65280)<<40)|(((f&16711680)<<24)|((f&K7)<<8))|(((f>>8)&K7)|((f>>24)&16711680)|((f>>40)&65280)))>>8;f=L8(d,24);m=((f<<56)|((f&65280)<<40)|(((f&16711680)<<24)|((f&K7)<<8))|((f>>8)&K39))>>29;f=L8(d);
n=((f<<56)|((f&65280)<<40)|(((f&16711680)<<24)|((f&K7)<<8))|(((f>>8)&K7)|((f>>24)&16711680)|((f>>40)&65280)))>>8;o=L4(a,1016);p=L4(a,1020);q=L8(d,40);c=0;e:;if(c>11){goto a;}d=(c<<4)+h;if(p<d){goto b;}r=p-d;if(r<=7){goto c;}f=Q(d);
d=o+(d<<3);s=L8(d,56);t=f|((s<<32)&K36)|6;u=f|((s<<36)&K36)|5;v=f|((s<<40)&K36)|4;w=f|((s<<44)&K36)|3;x=f|((s<<48)&K36)|2;y=f|((s<<52)&K36)|1;f=((s<<56)&K36)|f;f=f<k?f:k;f=y<f?y:f;f=x<f?x:f;f=w<f?w:f;f=v<f?v:f;f=u<f?u:f;k=t<f?t:f;
if(k>K37){goto d;}goto a;b:;F4(d,p,p);std::abort();c:;F4(0,8,r);std::abort();d:;c=c+W(c<12);
if(Ones(((((L8(d,40)&g)==b?W(2):0)|W((L8(d,32)&g)==b)|((L8(d,48)&g)==b?W(4):0)|((L8(d,56)&g)==b?W(8):0))<<4)|(((L8(d,8)&g)==b?W(2):0)|W((L8(d)&g)==b)|((L8(d,16)&g)==b?W(4):0)|((L8(d,24)&g)==b?W(8):0)))>2){goto e;}a:;h=W(k>>3);d=h<<3;
if(p<d){goto f;}c=p-d;if(c<=7){goto g;}d=o+(d<<3);g=L8(d,56);f=g&~Q(268435456);c=g==f;S8(c!=0?g|268435456:g,d,56);if(c==0){goto h;}p=W(k)&7;S8(l|b,d+(p<<3));c=L4(a,1028);h=(h*7)+p;o=h<<2;if(c<o){goto i;}c=c-o;if(c<4){goto j;}
c=L4(a,1024)+(h<<5);S8(j,c,24);S8((q<<56)|i,c,16);S8(m,c,8);S8(n,c);b=Q(p<<2);c=32-(W(Leading<Q>(e))>>1);S8(((f+536870912)&~(Q(15)<<(b&63)))|(Q(c<15?c:15)<<(b&63)),d,56);h:;return;f:;F4(d,p,p);std::abort();g:;F4(0,8,c);std::abort();i:;
F4(o,c,c);std::abort();j:;F4(0,4,c);std::abort();}
static void F26(W a,Q b,Q c,Q d,Q e){Q f=0,g=0,h=0,i=0,j=0,k=0;f=d&K22;g=b&K22;h=f*g;i=d>>32;g=i*g;j=b>>32;f=g+(f*j);k=h+(f<<32);S8(k,a);S8((i*j)+((Q(f<g)<<32)|(f>>32))+Q(k<h)+((e*b)+(d*c)),a,8);}

// Each five letters are four bytes, in base 85 with the highest digit first.
static const char Letters[] = "!#$%&'()*+,-./0123456789:;<=>ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_`bcdfghjklmnpqrstvwxyz{|}~";
static const char* const DataText[] = {
"!|0N(!!ZW1!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!$T}A;!!!!!!!!!!!!!!!!!!!!!!!!!|9Z.!|9Z.!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!#!!!!!!!!!$!!!!!!!!!%!!!!!!!!!&!!!!!!!!!'!!!!!!!!!(!!!!!!!!!)!!!!!!!!!*!!!!!!!!!+!!!!!!!!!,!!!!!",
"!!!!-!!!!!!!!!.!!!!!!!!!/!!!!!!!!!0!!!!!!!!!1!!!!!",
};
static const char* const BookText[] = {
"$g'g#k8+R9Qy#QFK62rn`g17l5UM}1gVC9J'V<Gf9b_j='Kh{Tlt'(l.k(v423DOfh(5[09rZ{WrJ}kB!)=O#0kD35%w!1p3)bLI57!}fJX<q9L.h1rcE]sp8nT1c+~A`9:(%2nC)6|^,3/c-IHAF-<_|(^'r&9{])OAW8])]cEs'3-%d5cc0D9qw0vbw,(H[=}0-Ey5^(7z+jSC/TPU}YZ8RQ$F('2+yH}n7{c0#fp&W4I/",
"YKT9^sI{#B[9FO=*0=hMAP_v[$wwq($WZNp&cx{2STYRdO#}HLJg[k{#C/FJp~m2%X)!32O0<MN1%`NAkY/_7kp:hMv`r&{DDlmEc;89X0Ddv+)D[01n/`g'nv((%]CbK#hSUxJ.jd9r!Cc|_q}v9fGt4Y>X<FcE)1Y'{;*L0TM%qH7-n^2$vzsQ6f<_4V<w0;d>y(YstkF<rCCrDPsBO)8H$pQkc`j!cv-U3(x:lY*)2>YC",
"Kky={:bT5VzEjh;+Jv8v%<6w!tGt4),QEGMN0QCN<BMB|(7OT$C%z!M:y$Vg:+Ijy31:TD;=`VRm~/(S#X7Q&*Hl~],z6D7H'~0dybtKw#t/W7#ORl`,07&],T8d'jUvGI+1QKJj|`4v4EyJ9Wy58Xn/N0s)gEU618$CD4}~VJf`l;JLdHNUw2qz-Z;UJ]Zy=]Xv^O&U-=(P)s6FQ*AGD$%+H1ZBEA(3&6jOvy+0D4-r1g2H",
"-yQY}bIh1<16W.TbA8sKnX,dbQ#Mq]z)[FNyU*BO5ydB*rLk{%<J&A>b&}8Skwcd7HTkLST>/^3I).V]4+'O_DN;s8YBCH!Np`&]FE<S5Il}wqmRHqO-f+Eb=Pw{HV]JjXk0BGY)yF*]!hDLv8pT0,cVJ]W[>yg6r(]2y3-,/I&8O>y9vOAdDmkEs!$Cc~T_/r'[O|qw$bRhhQ(Pj75=z44-Hc^;9pr^PC<{%~W7K'VG!sB.",
"4rO9Ey/*M!0v4<=t0yQI{d~b&>vIV:xU6O;#3XfA#J%ckOFPh#=:[ll{-wEJll>M~&!g(m$SZUmH_OdZ5H|7!|(;G5_OH:Gp[)cS_A;E%Sl`-)7$NHQj$ZT&#(UBQ%+RX=*[/K2g[#}W5#VxtFy7s8ENUhx6>78w9OItT%r,;&86y+`Fr5}3pF(T_9VItH!&jmT0Qmt*.y8d4AM5_b_*hA)r9G<^xcOZWLTkEAR+3;(_O=hV",
"(f){-0_pCy[hV2-%zz'f#PWBykx9KCpHbE[8G'HAKOdME`+7AGFD}!{^~HAj*cTR21,tDyOtzx=IV!=Dx0Owlts%|r^~Z;c^p$kjc!h&(:f,cY>{spvh5{}ln//Fjx{E3KPr_Nm_mbBO&%S>6/sr$FdbfF6T'n]#|$3Jj$.SnlnnXRdFS90Vlv3IC5yRY.>[WX-J|&J'w9g+pRhb$]h>kkBMsY~.+[{[AmPM;UgUh~1)Z=3f",
"#l#K.GK,7zzrU>,W0l(L.%zr|C^[#y'y]jG5b]9_BwvV'MCB9n'~vqs_C`jCcCktp</dzF4k9>lP&cM^.3G.;0<PGLH5R=5jD+w4!`Lf^J>&G*h}vF-cNnVWE(.Fl=k%6^HC^rPZI/s'#!w{l'/1.[#Z1D,Km!R(3'{R86DT`YB_YIl*G:%$KwMw3cv|n({9'LCfD8kC$v#3n#<CD83'|Y7.]v=PR>pJ9kW'/b`dh]S<)TF|",
"$HgQxZ=[S'!FE`~zwt]Ykr*hQ8R&qt%4;A5T8&LHHK3Bz;0D`_c(C87O~h{Kk;(+5HQ7;wycvhA9I9YthHqYO1rzKJlZAZCfS0jfVLwAXHkLB]DjxVO#Q0%l>GD:=,qP^|!55k%$:tn+Z#jG|WH-T,#Cq]#R`xVZ%vEbb96]~g)JU723fty-Yn*[=VkI$,5ADnRw^2^,W.g}7K]*sy3%<N*:r&1tFS)Eb.hv{Nm+M:=v$Z9b",
"jVdl/_Wf=-z|0vM=R#DM<Z&mWM^S(;A^:M{wZc0!Rx6zWvWMP'vW*:<8>P_]8:8W>WP%'wJ|)^>Z$03L1dh70O9r}pc6]vfF9=1v%B0k!$XO`RU8vp0gy9JcQG+cC9OhFM:60rNTy'1PGb)/`(I3}t[,}vf*~*]:03Fb]MTlZO6RHp)YHm*ZI0<gc73C`CTv;JDzO/Rsw`.$qAzYttm5}_|Y/Z]'J/ERKI&zM(68QU0]54<0",
"`-;n=BK&SG[YL2+J<-pBM5_ES{s3<Jy*G~^NC<T^tz|I,x+.~rM6hRfrp}6}&`Jgs+=m>KHdQhIH&E#'vx|{&-&pg&sTZt{DNxZ7hO=fN*G[K4;00bdR#7LL,>q}T6UnEXz<_~gqLj_q2d4l5*b|]:(y[Lv!|*sAmfUPjBTPBTVW]wL4VPkgT#AE3!!:&X0kt/rn#(/skB#IHX[f5<P1BbJ8,QQphlL6m(nHHHzJY{0!Z<-5",
"=8#l[4}X)CEqCW)mI0q++mL8._LJH'r~5In$b2Z1dCn((&n6Z^02v0M!mng{_ABTI{ygXX,EqJ2I*q%l=<k$RWP*`p!{}Y)(NpQbP%Sg'&*=j`,zOt7)95|5-}ccYE~I3P,A:QH+Sg{W,hdf*7yy]T0`Rqst*C493cx[^f<n0(;H=,1,D9fOPDg%.+C3_hxQSA`Av~vHz$~sY#9:js%,G{S0q9j+pt4^%,<kyU-Yc0)SV{QI",
"3j7rDK9V0-;Mp,&(bzMpjn%Xd3dTtx<O%Lk9,JXYK~N$UN82EfLKG&y$#%7r4;)(wK_qm-5bj2<5:g{7-<dH]$*zsOfx_h(j+!wY0v=j1j(v)q1bMHs=~4xP'mPL=&!#f<.l3IktmrQ+^m4kJ^1j#':,6{B'7G8*Af;>EH[5D1!K$,'!!>0g.Brl6GF3(kA$_6YAhyO>G'W.N8c]2=<L,$O-.6K^2D0)=Ccv1);f92S#=*yx",
"b-G`2g<O>Ph|:mPDz}LNYZcM`_yAtS0XmY*4!F|'<%~yvCFX9zGD}bRg*$Vzdfl80`;b$`P;vfgdV<LN#XnJ4btnUfLR$_Bl!EL|<B{8=-7{KKlk7[L/)hAydlg3J%vC$ns8X{$#RJd,%6BWz6d%n6jw$K*>IyID'$bc^-<'%CM]XHR)Dp:;HChN)[!%NXl7S(R6>Zjd(DS+B;4[(d)$J}3$S.TIq>mK3klk,/7<OrBp^g`(",
"s]mA$$E;HKg_.v/g9jp:v//++:vHb*w{<ym$8X$7yCH%.2q3PF61f|q4yC67sMhjdAv#Zm3C!/d(9F{-18q9x^VXM(;+XRySqZ$gbH%`hXm&!vnX<4[L;by-;Q{NQ+yWg+`rB.d/DQKEZ)msy.kf3jx*N>|s}~g90+fzScXkhbXUr$2vrnyqM|Yy>M,~B3VS=VTT4zt_6|8`dA%cPAAPBCzVb=]<K]yWdL[Nn+9lpqU19H<N",
"+A}5U$Gl|jNWTZFk0Qm%#Y9+yCW8lpj,+sG#]<lF>Jkg(#x,YxI&!3&Jmg#V9[hB3b7Prx!*`q2)ZEz}9d%I|QCSEs*JCA^y7<([VsYA5{R5%k(TKj4Xs*LU=J%IKE.I+DC<n:`ZNUwfJ^Q{n%41Vw_PHQqm7&d/j8df.(qL,kgy$9X0|~wO%svIctPF1Qrry5]VOJvjECR[w=yNQ.=wg7'O}'1tTn]3d0THW2Cj9DYv2J`1",
"*GhHw_F;[&lq(5j.sTE8w[W{$L8T(dCt(6FbwAI^^:VZ(;E(=tFC.#>hN'zb%<2:EA_O/'S'3NI6fXbF688.]86P+5sV+WJ;$UI*8G0;L]j!{_!)G[d3d5g`E3P^+R<,:R<gDdRg('7VMK1M_!4<Pj9zORpr=Akc)(gp(>zgD_>_N>0pw<&{:L8Q`tG.lcmgvMXZJ'C!++;W}6:1]|%QnT!-,|mTd;AxMnT$FG!6_Cj:L!G2",
"JX5q8_FE+#WnY/qlrVxGdFzys2C9D5kd=Lxnp[1KwVH!Bs|Bb2X&'4GFz6|b2ly)&S33n-]vJgD%%OO^CvL1cqbT;t^,#BV;2j*(k'$T`-dVyLlV{tLg<-%nI]VJjZ!0JG==T'k>)VQ[/7&=H7zttq95C|VDH'E<|%'v{nU:KKtdfO+Fc4~&T|(%f'nR>'5fJ*JDC`SS=E3x{*M4nvO0jvVN;K3{%4LMI,0:Z$--cS+5=s;R",
"!pIQAG(kkQ!!COR7NU'rJ{U3!!]C[19sJ[URjB&rQ${pF7g|wrVkB)`74`G'j8-R&.rIY':J2]Ccm2RH>U~B,LM{8SUyt/0myMj(%9{,y9-I~&&cPy7*vjnIR4V}N%DBS-TQ.fnG1`[mYk6fPG&Xt=IEI,CR{.SMNH^*QCv4#Th*{z=9lA_r(%YdW9:>B&))+#`E*<ml40J7}L6VcgB`PY5.>(7%Cys2UxD2JDC)(/cROvv<",
"tgVK~8Fnk*[YB7]>:qFm!IX_/dUxx-$8ZdN_R.A.(1L}JpSRB66/schs.*Ks38^P%Y:[n[S|:,ZO}/l~A)f!~3x6MM<5*OV'3hwUODlY,n0W{}`70~;Hb|$597bRzdp)C[Z%`v7>'c)04,=!S'$bxVFrfOwr9nR]L.X7RO(2x1%CkRAS|tt..NLs=*_`Pl$6WBdv0dyXXnlM|stZ]O6'Z2.G+G*/5sX}P'KjTg2XpTf%*,#L",
"R$Rpy6F^#!(NnsjFxLYy689)kJ,FH|5)kIG0=sFj:T=+CY%*3t9Nlb#.BS;r(x/04y/AG*R).5GKJl1ht)<K5tJ]m7^Mpn(PxbMHt[9wOn$fhU^E;k#wxw~IM%QwxG/hcp>}&`9XZ3VqL,',ZU_b%0!9p#0VRr([[pp%qH[(;#f_-}};F]rW7`(PBN|[q1cN`.X`9lV.ExXF-6,v_!$xJ~`Q(/^2FX:F#f{cL5)47/`Q=-RQ",
"Nh~v16yx8SMNS;7GLfsQJ$lnE#c6,Y*TQrqj(}m('9ktnw^IDYfHsCsAZR{Z$+G4n4WYA)R.-_rQ{q~zNr/'d4}6I)z%vpLmYHQG*&Ibr(ZP.;[^1+4*,MX2v#RI7Wq+lLmVvT/Jbz<kYONyA<GLB#%K$ADLG_O4HbLcL^]ff,q56Cr#XwmJmU;BH]vI)G5|X=%6WH~MnpxMA*84g)m{S3|h3_(!O8Py)F.~)'6ZLj%mE~^H",
"D1%BdDY|`2TqvIT;/t~g%DGcjl$.8;FwXDqL]!)csWAY=<w`R0Xrj<*1z$ERb*jgYX^*0[Bz<^Xt#-[X<Jd`<:BZ.CA!+Y*U1|R;/p/RlMO#BAQVh-z:0|`Y`/v^%H&h[J9fcS!m&,U3`q`l<3;>%J7Z#LvWIsM*/qlO#(!W,SLf*-/g6WR7,Qx,yWP=s'>zG(`m2D>R<k607C)4'4.p.HXUfNVswQ&<{fmqN!9.WPL;QLK{",
"2X/b['N)Tpq<ASEyNQVVT`3R-z3w(-7Wd/G&*`UQ#f9!*nY4EAdH3S+rr8Cl6lK48!Ep(j*HKq=xZN*;&vkrz8H.^XmhA)q,>FPx0>5^7wBRY~n#Hn.c)E+=B);Qc1jBA6`,w|g9/U=N0fgQBFN_!v;g$W_G|nn2IF!HDqSG!;I`Q1-s]wx.$%8&JpP(O,gP}V>/V#2w1+#[x%C.4%y(mP1zp8CtN`G<=dJkAp%(PBAIXHW[",
"lQhW`jUOO#xz6g)]-#n2O(*2<d':P8njpzJ^A.Y1(tzV]cL4QZIxjU91$[/})/vgW9tvk(x)$DVwS<O|Dt+XGkEvC7BhAvO)DH--{'k*H/,KM+E&'SkF#[%j]xF3/-T8~;O`$c~nZTIQTp,|dX)9]0-IX)~2_hpYF^,[G6pcN'ndKB080EZ+c!NEhY8gvt8}.S+y;GI3C:M3-Bj_1Z21Hkd]AE5cjGv6*7VI8,YHF8r;`M-&",
"D9Xq1/b^nO.+b56N;BhVY|Ch;{2XXlrq)L;4-Tf<T=[RxkfcB`U*+JVNL.k*+[C<)AYTUX74,d}(2-TQ1Crj5qdh&[yM&8Xf[6zy'(prkQmg092qU,0JjrIN_%0q9Z57IMD*C[f{s,FG6~tMt$,0J*C!*d_!/BCB.,GwQqMsR7E7/!p.yZ_skb5cDDP~zZ!q^}HW=&*s$'Bgql3FB0B4~^9CnOC[4!r:9p%|Vxh_.fW8=}JN",
"'rCq/dZWzG!gSk:rx}:&VBh:v:Ig]~)A&/zf*v8,5lnq[$vjRw(,3XHOTs&v%75T{F-'5''M^OqAb4_k4PMMWU)+pUv=Zn>.LQVY6+FQv1E{>hvP/=/19t2E(OqEFBqArd(zc(LXM[y(%xr}'bpB;>5%+G40k;E_1gVlQ/w{r{g{Z/BFb<k3%2AEhTg[VVVL^JP|0QFK28]B.ON'{.7sENpLn=+|=q9zI:[`WDUvJdNVC*h.",
"ZTQ/2/EGN|{V>|=w~j4UbdPQlDhZTBU9H6G%TZ,d*xjOz7f=|KHhXAsH>C0pq(5.1Atjw;9mA`1$6O2KA;&:7MEjBA4*mk2nF=m_PJ*&b>0O-4-O4|{32Sj`O944(qdsVnB>lO-))%)s7.S(>nHR-BxNB!QfAwmS$7Z41r{#!$^&|_'y;}JOKGshPg|LE+P66S[+2)yS69|]f:xnK:#XssR]R=j5!Vvt(]=V;{OcKXIZ^8xS",
"9w`~4)|EEpYQJf~,1LC%7$D,S9VL^GV8fw~+']`M(8CWF5W%/1B;^Fw(qCF#GdP9^.{d^XSF}H>RDv)IMB9n}Qg8AH4$T>fHrBMC&r956YI9h0>1A^7xH}[zk=9CBZZgzM,KVA#6&vc'*xb;Xrk4rK#BEw='FSI{=25(K+ID{Uh-kB2!bVtk;Hn3POlQ-gG^];|fO8m9:*|/sKrCTtcmZv*/6k,&T>9n^$k}#1l+w8jRhUg2",
"0ljtFz^/]*1SFwrczL9.tb`'vSd!/)mRAL<*n'$5.6/{Hl!{/5Tgz9_cQ.PxL>M#/4-s^A#[M=ZrGrf_=r{#vwDP#q:L^m'JZ#_s'jcm/shvlYQ|$l5G5xYf8g<y1:UCQTZR9W_8NgY60Ib9:I:ZKb)SOsKyv<2D!4Qb2E-W-ksB0xd0=>Fc2yCj1Mqv{SXN$$4r~r8p_)UvV9YCGX3$M{k.t-]s!^qR%zPDmh&rtZT<}mR-",
"{[+StM;6T{$)]'l5I'=-(jC/YVK|wSc9B^$)Ib3~gRG~#,_hQFq^LO|N1U5=U<_nhds/n[Nf{QL(5CX]6KKJ'&;/<h4;cK2U5]TzcEKsU!sb*yH+8|7JUw8t;=<FjG)=zZl;-[QwjH'[&1Q^G!Q)g~6J2[N,_,w`O<w8|3FqPW=R//kNPj#*{)&j>-Mzd(CU(M;#MLx`x)`$m15,<:[Bm&[K<$.QT})&bnF{/]Djrdx3c2x8",
"%RE#d6q6_3g_mdUcWrkhU:_|_#D}9ybLU]<RPGML#XHQyT[<OZ{!%&'!=Yz(p29zJIGA.0vtHfc2>*f(THYS:Wk54d!ZfyY7gk/_Mp3Qtp4*f^l=j.kc^/I]&Nmkd`I:|yN5/`R84,<.Er3hjW+j->gP4)4(Jn,E(:!'{R,OE<_41rN%;,SyA-b0Wm&4X`xk6M):Lp5|WBT#R2vdOJ,h<3x^w)SfUT_H^,=wWF#YfX$CO6fj",
"]z2XG3N~220pFL)JkI34UkZl-TfTwmg6G$nk622r10ACE#;I;F5}A##r$wyU:kjj91XN'+V'r.(mrS%f=tq%~yK0YF))*r<ml]#qKQk8J%J:H4E*J!Jp4wBUdBQUm=|v%/<8M$`2`zW~=GJp7KYlvKrh$xA*0k8&LfhH%qL/MY1BnN_^.;AQx[!s)2#jfE%T`6<2)UO<Eyz.t$HV~m[B`A+hGv:x*C.t'FFs)s2,S^xA$0'Q",
"_;)x$O}9*r;h-#KI2|,5_M],9cL<+Ff:ZjLC=wE)fc}[YZ'.6P:yxB8hwDF0f[P>6jjLs7'S#b>!_<Q3]lG17dVL_,V[Z6jps^Q$;Ov<gJj^xy(N_IM>IOQ)<US}s`^y:w>$&W~5f~C`l-C1XWW%(;U{mYTSv/NV(.x$76L<RAdq_7K%%gvzh<4Wdn}UWZk,N/MkFNph!O%W!15A`q=+}$A673:h-A!^L<g^L)n|6`%^UYsn",
"]!Zq*.Zh7[Nn.Y1G-92/-/S^:&d=,:kH+*_&KyLr&YZ[[*,]Ph!VdMv'/s^>nY~xhwdAOK8;L;]:fdxbr%dT/0JpO0fP)V~cz.wKw,WU^F.|Xq(g,:lV$Wrcd#=hJAxFV)QHW/6]UXG#'yGLIXE|2P)q(w04&Ymh#jUOsIJBv{${Z_(L`62&KN'wOQ>pzz#^$xA$D{3s2VT~I#sNDk2.>b)Am3c3Gp*{*=nBX^1O}>.>KMP)",
"CF!n1TRS]I9O,'EgXjFmmdG|V0qU.P,:DE3+Zp=.Kh59M<FZMjyxf/L)m5{|9zgMVKpx{YWp2H.XG!7rjqI-~&n-C!gE*dXRf!0X$m!6%Q2k&['N7l`Y.f(4lh-[CEx2ZQ*[^Y:HWdsI.V&x$Ag8WV#VI}U6FA-Z==SIw1X4FUY|DMWd'lP&SFWt#{|nq7']V^(NICzPtn-HA8YWm36t~bv!!!!!!!!!!!!!!!!!!!!",
};

template <std::size_t Lines> inline void Unpack(const char* const (&text)[Lines], W address) {
    W digits[128] = {};
    for (W digit = 0; digit < 85; digit++) digits[Letters[digit] & 127] = digit;
    for (const char* line : text) {
        for (; *line != 0; address += 4) {
            W word = 0;
            for (W place = 0; place < 5; place++) word = word * 85 + digits[*line++ & 127];
            S4(word, address);
        }
    }
}

// Threads take turns, because they share the one array.
static int NextMove(const std::string& state) {
    static std::atomic<bool> busy(false);
    static bool unpacked = false;
    if (state.size() > StateBytes) return 0;
    while (busy.exchange(true)) {
    }
    if (!unpacked) {
        Unpack(DataText, 1048576);
        Unpack(BookText, Book);
        unpacked = true;
    }
    std::memcpy(Memory + State, state.data(), state.size());
    const W column = answer(State, W(state.size()), Book, BookBytes);
    busy = false;
    return SW(column);
}

}  // namespace bestmove_submission

int next_move(std::string state) { return bestmove_submission::NextMove(state); }

void init() { next_move(std::string()); }
